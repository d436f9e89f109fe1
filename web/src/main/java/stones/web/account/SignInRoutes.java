package stones.web.account;

import gg.jte.generated.precompiled.account.JteActivateGenerated;
import gg.jte.generated.precompiled.account.JteSetupGenerated;
import gg.jte.generated.precompiled.account.JteSignInGenerated;
import java.util.Optional;
import org.eclipse.jetty.util.UrlEncoded;
import stones.web.common.Caller;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** Signing in and out, and the pages behind one-time links. */
public record SignInRoutes(
        SignInService signIns,
        AccountService accounts,
        CredentialService credentials,
        boolean hasCampusSignIn,
        boolean sendsMail) {

    /** The path is where the form posts to. */
    public record FormView(String action) {}

    /** The query carries on where to go afterwards. */
    public record SignInView(String query, boolean hasCampusSignIn, boolean sendsMail) {}

    public void register(Routes routes) {
        routes.form("/sign-in", Access.ANYONE, this::signInPage, this::signIn).repeatable();
        routes.post("/sign-out", Access.SIGNED_IN, this::signOut);
        routes.form("/setup/{secret}", Access.ANYONE, this::setupPage, this::createAdmin);
        routes.form("/activate/{secret}", Access.ANYONE, this::activationPage, this::activate);
    }

    private Reply signInPage(Request request, Optional<Caller> caller) {
        return Reply.page(
                JteSignInGenerated::render,
                new SignInView(
                        "?next=" + UrlEncoded.encodeString(SignInPages.nextPath(request)), hasCampusSignIn, sendsMail));
    }

    private Reply signIn(Request request, Optional<Caller> caller) {
        Fields form = request.form();
        String secret = signIns.signIn(form.line("login", 200), form.raw("password"), request.clientAddress());
        return SignInPages.redirectSignedIn(request, SignInPages.nextPath(request), secret);
    }

    private Reply signOut(Request request, Caller caller) {
        credentials.signOut(caller, SignInCookies.secrets(request), request.cookie(SignInCookies.LINKING));
        return SignInCookies.signIn(request, Reply.redirect("/"), "")
                .cookie(SignInCookies.signedOut(true))
                .cookie(SignInCookies.linking(""))
                .notice("You are signed out.");
    }

    private Reply setupPage(Request request, Optional<Caller> caller) {
        accounts.requireSetupLink(request.path("secret"));
        return Reply.page(JteSetupGenerated::render, new FormView("/setup/" + request.path("secret")));
    }

    private Reply createAdmin(Request request, Optional<Caller> caller) {
        Fields form = request.form();
        NewAccount admin = new NewAccount(form.text("login"), form.line("name", 200), true);
        String secret =
                accounts.createFirstAdmin(request.path("secret"), admin, form.raw("password"), request.clientAddress());
        return SignInPages.redirectSignedIn(request, "/suites", secret)
                .notice("Welcome. You are the admin of this judge.");
    }

    private Reply activationPage(Request request, Optional<Caller> caller) {
        return Reply.page(JteActivateGenerated::render, accounts.ownerOfLink(request.path("secret")));
    }

    private Reply activate(Request request, Optional<Caller> caller) {
        String password = request.form().raw("password");
        String secret = accounts.activate(request.path("secret"), password, request.clientAddress());
        return SignInPages.redirectSignedIn(request, "/courses", secret)
                .notice("Your password is set, and you are signed in.");
    }
}
