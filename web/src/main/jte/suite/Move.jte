@param stones.web.http.Page page
@param stones.web.suite.SuiteMoveRoutes.MoveView view
@template.layout(page = page, title = "Rename or move", width = "narrow", content = @`
@template.suite.breadcrumb(page, view.owner(), view.suite())
<h1>Rename or move</h1>
<p class="lead">Assignments keep their own copies. If the change affects anyone else, you are told who before it is made.</p>
<form method="post" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "name", label = "Name", value = view.suite().name(), required = true, hint = "Lower-case letters, digits, - and _.")
  @template.part.select(page = page, name = "course", label = "Keep it under", options = view.destinations(), value = view.destinations().get(0).value())
  <button class="primary">Continue</button>
</form>
`)
