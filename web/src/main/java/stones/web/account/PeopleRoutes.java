package stones.web.account;

import gg.jte.generated.precompiled.account.JtePeopleGenerated;
import java.util.List;
import org.eclipse.jetty.util.UrlEncoded;
import stones.web.common.Caller;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The admin's list of accounts. */
public record PeopleRoutes(AccountService accounts, boolean sendsMail) {
    public record PeopleView(List<Account> people, Paging paging, String search, boolean sendsMail) {}

    public void register(Routes routes) {
        routes.label("q", "Search");
        routes.form("/people", Access.ADMIN, this::page, this::add);
        routes.post("/people/{login}/link", Access.ADMIN, this::newLink);

        routes.post("/api/v1/people", Access.ADMIN, this::add);
        routes.post("/api/v1/people/{login}/link", Access.ADMIN, this::newLink);
    }

    private Reply page(Request request, Caller admin) {
        String search = request.query().line("q", 200);
        List<Account> found = accounts.search(search, request.permit());
        Paging paging = Paging.of(request, found.size(), 100, "/people?q=" + UrlEncoded.encodeString(search));
        return Reply.page(JtePeopleGenerated::render, new PeopleView(paging.slice(found), paging, search, sendsMail));
    }

    private Reply add(Request request, Caller admin) {
        Fields fields = request.fields("login", "name", "admin");
        NewAccount account = new NewAccount(fields.text("login"), fields.line("name", 200), fields.flag("admin"));
        return SignInPages.showLink(request, account.login(), accounts.add(account, admin.id()), "/people");
    }

    private Reply newLink(Request request, Caller admin) {
        return SignInPages.showLink(
                request, request.path("login"), accounts.newLink(request.path("login"), admin.id()), "/people");
    }
}
