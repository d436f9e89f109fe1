package stones.web.account;

import gg.jte.generated.precompiled.account.JteAccountGenerated;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import stones.web.common.Caller;
import stones.web.http.Access;
import stones.web.http.Choice;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** A person's own password, tokens and sign-ins. */
public record OwnAccountRoutes(SignInService signIns, CredentialService credentials, boolean sendsMail) {
    public static final List<Choice> SCOPES = List.of(
            new Choice("", "All that you may do"),
            new Choice(Caller.METRICS_SCOPE, "Only read the metrics"),
            new Choice(Caller.WORKER_SCOPE, "Only judge programs, as a worker"));

    /** The new token is empty unless one was just made. */
    public record AccountView(
            String newToken,
            List<Credential> tokens,
            List<Credential> signIns,
            boolean hasPassword,
            boolean sendsMail,
            boolean isLinking) {}

    public void register(Routes routes) {
        routes.label("label", "What it is for");
        routes.label("days", "Days until it expires");
        routes.get("/account", Access.SIGNED_IN, this::page);
        routes.post("/account/password", Access.SIGNED_IN, this::changePassword).postedFrom(this::page);
        routes.post("/account/tokens", Access.SIGNED_IN, this::newToken).postedFrom(this::page);
        routes.post("/account/revoke/{id}", Access.SIGNED_IN, this::revoke);

        routes.put("/api/v1/me/password", Access.SIGNED_IN, this::changePassword);
        routes.get("/api/v1/me/tokens", Access.SIGNED_IN, this::listTokens);
        routes.post("/api/v1/me/tokens", Access.SIGNED_IN, this::newToken);
        routes.delete("/api/v1/me/tokens/{id}", Access.SIGNED_IN, this::revoke);
    }

    private Reply page(Request request, Caller caller) {
        return pageWithToken(request, caller, "");
    }

    private Reply pageWithToken(Request request, Caller caller, String newToken) {
        List<Credential> tokens = credentials.list(caller, CredentialKind.TOKEN);
        List<Credential> browsers = credentials.list(caller, CredentialKind.SIGN_IN);
        return Reply.page(
                JteAccountGenerated::render,
                new AccountView(
                        newToken,
                        tokens,
                        browsers,
                        signIns.hasPassword(caller),
                        sendsMail,
                        request.cookie(SignInCookies.LINKING).isPresent()));
    }

    private Reply changePassword(Request request, Caller caller) {
        Fields fields = request.fields("current", "password");
        signIns.changePassword(caller, fields.raw("current"), fields.raw("password"), request.clientAddress());
        return Reply.done(request, "/account", "Your password is changed, and your other sign-ins are ended.");
    }

    private Reply listTokens(Request request, Caller caller) {
        return Reply.json(Map.of("tokens", credentials.list(caller, CredentialKind.TOKEN)));
    }

    private Reply newToken(Request request, Caller caller) {
        Fields fields = request.fields("label", "scope", "days");
        Credential.Issued token = credentials.newToken(
                caller,
                fields.line("label", 100),
                fields.text("scope"),
                fields.whole("days", 1, Credential.MAX_DAYS).map(Duration::ofDays));
        return request.isApi()
                ? Reply.created(token)
                : pageWithToken(request, caller, token.secret()).showingASecret();
    }

    private Reply revoke(Request request, Caller caller) {
        credentials.revoke(caller, request.pathId("id"));
        return Reply.done(request, "/account", "Revoked.");
    }
}
