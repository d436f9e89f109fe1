package stones.web.oidc;

import java.net.URI;
import java.util.Optional;
import stones.testcases.Words;
import stones.web.account.SignInRoutes;
import stones.web.account.SignInService;
import stones.web.common.Caller;
import stones.web.http.Access;
import stones.web.http.Cookies;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The way to the campus's provider, and back. */
public record OidcRoutes(OidcService campus) {
    private static final String CALLBACK = "/oidc/callback";
    private static final String COOKIE = "stones_oidc";
    private static final int ATTEMPT_SECONDS = 1800;

    public void register(Routes routes) {
        routes.get("/oidc/start", Access.ANYONE, this::start);
        routes.get(CALLBACK, Access.ANYONE, this::finish);
    }

    private Reply start(Request request, Optional<Caller> caller) {
        OidcAttempt attempt = OidcAttempt.begin(request.nextPath());
        return Reply.redirect(campus.provider()
                        .authorizationUrl(attempt, callback(request))
                        .toString())
                .cookie(Cookies.of(COOKIE, attempt.cookieValue(), ATTEMPT_SECONDS));
    }

    private Reply finish(Request request, Optional<Caller> caller) {
        Fields query = request.query();
        OidcAttempt attempt = request.cookie(COOKIE)
                .flatMap(OidcAttempt::parse)
                .filter(begun -> begun.state().equals(query.text("state")))
                .orElseThrow(
                        () -> OidcService.refusal("This sign-in is over, or was begun in another browser or tab."));
        String code = query.optional("code")
                .orElseThrow(() -> OidcService.refusal(
                        "The campus did not sign you in (" + Words.line(query.text("error"), 100) + ")."));
        OidcService.SignedIn signedIn = campus.signIn(attempt, code, callback(request), request.clientAddress());
        return SignInRoutes.redirectSignedIn(attempt.next(), signedIn.secret())
                .cookie(Cookies.of(COOKIE, "", 0))
                .notice(signedIn.isNewAccount() ? SignInService.WELCOME : "");
    }

    private static URI callback(Request request) {
        return URI.create(request.absoluteUrl(CALLBACK));
    }
}
