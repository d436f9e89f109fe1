package stones.web.account;

import java.util.Map;
import stones.web.http.Access;
import stones.web.http.Cookies;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The ways in and out: signing in, and the pages behind one-time links. */
public record SignInPages(SignIns signIns, Links links, Credentials credentials) {
    public void register(Routes routes) {
        routes.form(
                "/sign-in",
                Access.ANYONE,
                request -> request.page("account/signIn", Map.of("next", next(request))),
                this::signIn);
        routes.post("/sign-out", Access.SIGNED_IN, this::signOut);
        routes.form("/setup/{secret}", Access.ANYONE, this::setupPage, this::setup);
        routes.form("/activate/{secret}", Access.ANYONE, this::activationPage, this::activate);
    }

    public static Reply enter(String secret, String path) {
        return Reply.redirect(path).cookie(Cookies.signIn(secret, Credentials.Kind.SIGN_IN.life()));
    }

    private Reply signIn(Request request) {
        return enter(
                signIns.signIn(request.form().line("login", 200), request.form().raw("password"), request.address()),
                next(request));
    }

    /** Only a path on this site. */
    private static String next(Request request) {
        String next = request.query().text("next");
        return next.matches("/(?!/)[\\w@%./?=&+-]*") ? next : "/courses";
    }

    private Reply signOut(Request request) {
        credentials.revoke(request.caller(), request.caller().credential());
        return Reply.redirect("/").cookie(Cookies.signOut()).notice("You are signed out.");
    }

    private Reply setupPage(Request request) {
        links.requireSetup(request.path("secret"));
        return request.page("account/setup", Map.of());
    }

    private Reply setup(Request request) {
        Fields form = request.form();
        String signIn = links.createAdmin(
                request.path("secret"),
                form.text("login"),
                form.line("name", 200),
                form.raw("password"),
                request.address());
        return enter(signIn, "/suites").notice("Welcome. You are the admin of this judge.");
    }

    private Reply activationPage(Request request) {
        return request.page("account/activate", Map.of("account", links.owner(request.path("secret"))));
    }

    private Reply activate(Request request) {
        return enter(
                        links.activate(request.path("secret"), request.form().raw("password"), request.address()),
                        "/courses")
                .notice("Your password is set, and you are signed in.");
    }
}
