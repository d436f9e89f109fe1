package stones.web.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.text.ParseException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import stones.testcases.Json;
import stones.web.testing.MockServer.Answer;
import stones.web.testing.MockServer.Call;

/** The tokens, the gradebook and the member list of a {@link FakePlatform}. Its lists have one entry on a page. */
public final class FakeServices {
    private static final String TYPE = "application/vnd.ims.lis.";

    /** The grades are by subject, and scaled to the column's maximum. */
    public record Column(
            String url,
            String course,
            String resourceId,
            double maximum,
            Map<String, Double> grades,
            Map<String, Long> changedAt) {}

    public final List<Column> columns = new CopyOnWriteArrayList<>();
    public final List<Map<String, Object>> members = new CopyOnWriteArrayList<>();

    /** Every score that was taken. */
    public final List<JsonNode> scores = new CopyOnWriteArrayList<>();

    /** The scope of each access token. */
    public final Map<String, String> tokens = new ConcurrentHashMap<>();

    /** Is shown each score first. It may wait, or answer in place of the gradebook. */
    public volatile Function<JsonNode, Optional<Answer>> interference = score -> Optional.empty();

    /** Where the lists' further pages are. */
    public volatile String nextPagesAt;

    private final FakePlatform platform;
    private final TestJudge judge;
    private final Set<String> usedIds = ConcurrentHashMap.newKeySet();
    private final AtomicInteger scoresInFlight = new AtomicInteger();

    FakeServices(FakePlatform platform, TestJudge judge) {
        this.platform = platform;
        this.judge = judge;
        nextPagesAt = platform.address();
    }

    public Column addColumn(String course, String resourceId, double maximum) {
        Column column = new Column(
                platform.address() + "/column?id=" + columns.size(),
                course,
                resourceId,
                maximum,
                new ConcurrentHashMap<>(),
                new ConcurrentHashMap<>());
        columns.add(column);
        return column;
    }

    public Optional<Column> column(String course, String resourceId) {
        return columns.stream()
                .filter(each -> each.course.equals(course) && each.resourceId.equals(resourceId))
                .findFirst();
    }

    /** The name is as Moodle lists it, escaped for HTML. */
    public void addMember(String subject, String name, String role) {
        members.add(Map.of("user_id", subject, "name", name, "roles", List.of(role)));
    }

    Answer answer(Call call) throws ParseException, JOSEException {
        String path = call.uri().getPath();
        if (path.equals("/token")) {
            return token(call.fields());
        }
        String scope = tokens.get(call.header("Authorization").replace("Bearer ", ""));
        if (scope == null) {
            return new Answer(401, "");
        }
        String request = call.method() + " " + path + " " + scope.replaceAll(".*/", "") + " "
                + call.header(call.method().equals("GET") ? "Accept" : "Content-Type");
        return switch (request) {
            case "GET /members contextmembership.readonly application/vnd.ims.lti-nrps.v2.membershipcontainer+json" ->
                page(call, members, part -> Map.of("members", part));
            case "GET /columns lineitem.readonly " + TYPE + "v2.lineitemcontainer+json" ->
                page(
                        call,
                        columns.stream()
                                .filter(each -> each.course.equals(call.fields().get("course")))
                                .map(each -> Map.of("id", each.url, "resourceId", each.resourceId))
                                .toList(),
                        part -> part);
            case "POST /columns lineitem " + TYPE + "v2.lineitem+json" -> {
                JsonNode wanted = Json.parse(call.body(), JsonNode.class);
                yield Answer.json(Map.of(
                        "id",
                        addColumn(
                                        call.fields().get("course"),
                                        wanted.path("resourceId").asText(),
                                        wanted.path("scoreMaximum").asDouble())
                                .url));
            }
            case "POST /column/scores score " + TYPE + "v1.score+json" -> {
                try {
                    assertThat(scoresInFlight.incrementAndGet())
                            .as("scores at once")
                            .isEqualTo(1);
                    JsonNode score = Json.parse(call.body(), JsonNode.class);
                    yield interference
                            .apply(score)
                            .orElseGet(() -> take(
                                    columns.get(Integer.parseInt(call.fields().get("id"))), score));
                } finally {
                    scoresInFlight.decrementAndGet();
                }
            }
            default -> throw new AssertionError(request);
        };
    }

    private Answer take(Column column, JsonNode score) {
        String user = score.path("userId").asText();
        long second = OffsetDateTime.parse(score.path("timestamp").asText()).toEpochSecond();
        if (second <= column.changedAt.getOrDefault(user, 0L)) {
            return new Answer(409, "");
        }
        assertThat(score.path("https://canvas.instructure.com/lti/submission")
                        .path("new_submission")
                        .asBoolean(true))
                .isFalse();
        column.changedAt.put(user, second);
        if (score.has("scoreGiven")) {
            assertThat(score.path("gradingProgress").asText()).isEqualTo("FullyGraded");
            assertThat(score.path("scoreMaximum").asDouble()).isPositive();
            column.grades.put(
                    user,
                    score.path("scoreGiven").asDouble()
                            * column.maximum
                            / score.path("scoreMaximum").asDouble());
        } else {
            column.grades.remove(user);
        }
        scores.add(score);
        return new Answer(204, "");
    }

    /** With Moodle's curly quotes and escaped ampersand. */
    private <T> Answer page(Call call, List<T> all, Function<List<T>, Object> wrap) {
        int page = Integer.parseInt(call.fields().getOrDefault("page", "0"));
        String body = Json.text(wrap.apply(all.stream().skip(page).limit(1).toList()));
        String next = nextPagesAt + call.uri().getPath() + "?course="
                + call.fields().get("course") + "&amp;page=" + (page + 1);
        return page + 1 < all.size()
                ? new Answer(
                        200,
                        body,
                        "Link",
                        "<" + platform.address() + ">; rel=\"first\", <" + next + ">; rel=\u201cnext\u201d")
                : new Answer(200, body);
    }

    /** Moodle labels this JSON as HTML. */
    private Answer token(Map<String, String> fields) throws ParseException, JOSEException {
        assertThat(fields)
                .containsEntry("grant_type", "client_credentials")
                .containsEntry("client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer");
        assertThat(verified(fields.get("client_assertion"), platform.address() + "/token")
                        .path("sub")
                        .asText())
                .isEqualTo(FakePlatform.CLIENT);
        String token = "access-" + UUID.randomUUID();
        tokens.put(token, fields.get("scope"));
        return Answer.html(Json.text(Map.of("access_token", token, "expires_in", 3600)));
    }

    /** Checks a token of the judge's against the keys that it publishes. */
    JsonNode verified(String text, String audience) throws ParseException, JOSEException {
        SignedJWT token = SignedJWT.parse(text);
        RSAKey key = JWKSet.parse(judge.anyone.get("/lti/jwks").expect(200).text())
                .getKeyByKeyId(token.getHeader().getKeyID())
                .toRSAKey();
        assertThat(key.isPrivate()).isFalse();
        assertThat(token.verify(new RSASSAVerifier(key))).isTrue();
        JWTClaimsSet claims = token.getJWTClaimsSet();
        assertThat(claims.getIssuer()).isEqualTo(FakePlatform.CLIENT);
        assertThat(claims.getAudience()).containsExactly(audience);
        assertThat(usedIds.add(claims.getJWTID())).isTrue();
        assertThat(judge.now.get())
                .isBetween(
                        claims.getIssueTime().toInstant().plusSeconds(5),
                        claims.getExpirationTime().toInstant());
        return Json.MAPPER.valueToTree(claims.toJSONObject());
    }
}
