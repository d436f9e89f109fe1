package stones.web.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** A person's own password and tokens, and the admin's list of people: pages and API. */
public record AccountRoutes(SignIns signIns, Links links, Credentials credentials) {
    public void register(Routes routes) {
        routes.get("/account", Access.SIGNED_IN, this::account);
        routes.post("/account/password", Access.SIGNED_IN, request -> {
                    changePassword(request, request.form());
                    return Reply.redirect("/account")
                            .notice("Your password is changed, and your other sign-ins are ended.");
                })
                .from(this::account);
        routes.post(
                        "/account/tokens",
                        Access.SIGNED_IN,
                        request -> account(
                                request, newToken(request, request.form()).secret()))
                .from(this::account);
        routes.post("/account/revoke/{id}", Access.SIGNED_IN, request -> {
            credentials.revoke(request.caller(), request.pathId("id"));
            return Reply.redirect("/account").notice("Revoked.");
        });
        routes.form(
                "/people",
                Access.ADMIN,
                this::people,
                request -> showLink(request, request.form().text("login"), add(request, request.form())));
        routes.post(
                "/people/{login}/link",
                Access.ADMIN,
                request -> showLink(request, request.path("login"), renew(request)));

        routes.put("/api/v1/me/password", Access.SIGNED_IN, request -> {
            changePassword(request, request.json("current", "password"));
            return Reply.done();
        });
        routes.get(
                "/api/v1/me/tokens",
                Access.SIGNED_IN,
                request -> Reply.json(Map.of("tokens", credentials.list(request.caller(), Credentials.Kind.TOKEN))));
        routes.post(
                "/api/v1/me/tokens",
                Access.SIGNED_IN,
                request -> Reply.json(newToken(request, request.json("label"))).status(201));
        routes.delete("/api/v1/me/tokens/{id}", Access.SIGNED_IN, request -> {
            credentials.revoke(request.caller(), request.pathId("id"));
            return Reply.done();
        });
        routes.post(
                "/api/v1/people",
                Access.ADMIN,
                request -> Reply.json(Map.of("link", add(request, request.json("login", "name", "admin"))))
                        .status(201));
        routes.post(
                "/api/v1/people/{login}/link",
                Access.ADMIN,
                request -> Reply.json(Map.of("link", renew(request))).status(201));
    }

    public static Reply showLink(Request request, String login, String link) {
        return request.page("account/link", Map.of("login", Account.fold(login), "link", link));
    }

    private Reply account(Request request) {
        return account(request, "");
    }

    private Reply account(Request request, String newToken) {
        return request.page(
                "account/account",
                Map.of(
                        "newToken",
                        newToken,
                        "tokens",
                        credentials.list(request.caller(), Credentials.Kind.TOKEN),
                        "signIns",
                        credentials.list(request.caller(), Credentials.Kind.SIGN_IN)));
    }

    private void changePassword(Request request, Fields fields) {
        signIns.changePassword(request.caller(), fields.raw("current"), fields.raw("password"), request.address());
    }

    private Credentials.Issued newToken(Request request, Fields fields) {
        return credentials.newToken(request.caller().login(), fields.line("label", 100));
    }

    private Reply people(Request request) {
        String search = request.query().line("q", 200);
        List<Account> found = links.accounts().stream()
                .filter(account ->
                        Account.fold(account.login() + " " + account.name()).contains(Account.fold(search)))
                .toList();
        Paging paging = Paging.of(request, found.size(), 100, "/people?q=" + URLEncoder.encode(search, UTF_8));
        return request.page("account/people", Map.of("people", paging.of(found), "paging", paging, "search", search));
    }

    private String add(Request request, Fields fields) {
        return request.link(links.add(
                fields.text("login"),
                fields.line("name", 200),
                fields.flag("admin"),
                request.caller().id()));
    }

    private String renew(Request request) {
        return request.link(links.renew(request.path("login"), request.caller().id()));
    }
}
