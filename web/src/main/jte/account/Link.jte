@param stones.web.http.Page page
@param stones.web.account.PeopleRoutes.LinkView view
@template.layout(page = page, title = "One-time link", width = "narrow", content = @`
<h1>A link for ${view.login()}</h1>
<p class="lead">Give it to them alone: whoever opens it sets the account's password. It works once, for 14 days, and cannot be shown again.</p>
@template.part.secret(label = "One-time link", value = view.link())
`)
