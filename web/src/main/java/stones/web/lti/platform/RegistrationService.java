package stones.web.lti.platform;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import stones.testcases.Json;
import stones.web.account.AccountStore;
import stones.web.account.TicketKind;
import stones.web.account.TicketStore;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.remote.RemoteClient;
import stones.web.common.remote.RemoteException;
import stones.web.common.remote.RemoteUrl;
import stones.web.db.Database;

/** Dynamic Registration. It calls a URL that the visitor supplies, so it needs an admin's invitation. */
public record RegistrationService(Database database, Clock clock) {
    /** Canvas has the same issuer at every school's address. */
    private static final Pattern CANVAS = Pattern.compile("https://canvas(\\.beta|\\.test)?\\.instructure\\.com");

    private static final String PLATFORM_CLAIM = "https://purl.imsglobal.org/spec/lti-platform-configuration";

    /** Returns the invitation's secret. */
    String invite(Caller admin) {
        return database.write(
                TicketStore.SCOPE, db -> TicketStore.issue(db, TicketKind.INVITATION, admin.id(), "", clock.instant()));
    }

    /** An invitation works only while its issuer is an admin. */
    boolean isInvited(String invitation) {
        return database.read(db -> TicketStore.find(db, TicketKind.INVITATION, invitation, clock.instant())
                .filter(ticket -> AccountStore.get(db, ticket.accountId()).admin())
                .isPresent());
    }

    /** The invitation is spent only by a success. Brightspace sends no token. */
    Platform register(String invitation, String configurationUrl, Optional<String> token, ToolConfiguration tool) {
        if (!isInvited(invitation)) {
            throw invitationGone();
        }
        URI url = configurationUrl(configurationUrl);
        String site = RemoteUrl.origin(url);
        JsonNode lms = RemoteClient.send(request(url, token)).json();
        URI issuer = url(lms, "issuer");
        URI endpoint = url(lms, "registration_endpoint");
        // Hosted Canvas serves this on its issuer's host, and takes the registration on the school's.
        boolean isCanvas =
                lms.path(PLATFORM_CLAIM).path("product_family_code").asText("").equals("canvas");
        String school = RemoteUrl.origin(endpoint);
        if (!(school.equals(site) || isCanvas)
                || !(RemoteUrl.origin(issuer).equals(site)
                        || CANVAS.matcher(issuer.toString()).matches())) {
            throw Refusal.invalid("The configuration at " + site
                    + " names another site as its issuer or for registering. Register this LMS by hand.");
        }
        URI authorizationUrl = url(lms, "authorization_endpoint");
        URI tokenUrl = url(lms, "token_endpoint");
        URI jwksUrl = url(lms, "jwks_uri");
        JsonNode client = RemoteClient.send(request(endpoint, token)
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(Json.text(tool.forRegistration()))))
                .json();
        String clientId = client.path("client_id").asText("");
        if (clientId.isBlank()) {
            throw new RemoteException(
                    RemoteException.NO_REPLY, school + " answered the registration without a client ID.");
        }
        List<String> deployments = Stream.of(client.path(ToolConfiguration.CLAIM), client)
                .map(part -> part.path("deployment_id").asText(""))
                .filter(id -> id.matches("\\S+"))
                .limit(1)
                .toList();
        Platform platform = new Platform(
                0,
                endpoint.getHost(),
                issuer.toString(),
                clientId,
                deployments,
                authorizationUrl,
                tokenUrl,
                jwksUrl,
                lms.path("authorization_server").asText(""),
                List.of(school));
        database.update(PlatformStore.SCOPE, db -> {
            if (TicketStore.take(db, TicketKind.INVITATION, invitation, clock.instant())
                    .isEmpty()) {
                throw invitationGone();
            }
            PlatformService.save(db, platform);
        });
        return platform;
    }

    private static URI configurationUrl(String text) {
        if (text.isEmpty()) {
            throw Refusal.invalid(
                    "This address is for your LMS to open. Paste it where the LMS asks for a tool's registration URL.");
        }
        return RemoteUrl.parse("The LMS's openid_configuration", text);
    }

    private static URI url(JsonNode configuration, String name) {
        return RemoteUrl.parse("The LMS's " + name, configuration.path(name).asText(""));
    }

    private static HttpRequest.Builder request(URI url, Optional<String> token) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url).header("Accept", "application/json");
        return token.map(secret -> RemoteClient.withToken(request, secret)).orElse(request);
    }

    private static Refusal invitationGone() {
        return Refusal.forbidden(
                "This invitation has been used or has expired. The judge's admin can make a new one on the page LMS.");
    }
}
