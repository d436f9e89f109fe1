package stones.web.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.testcases.Json;
import stones.web.testing.MockServer.Answer;
import stones.web.testing.MockServer.Call;

/**
 * The tokens, the gradebook and the member list of a {@link FakePlatform}, as far as {@link FakeMoodle} and
 * {@link FakeCanvas} agree. Lists have one entry on a page. It is stricter than either about tokens and media types.
 */
public abstract class FakeServices {
    private static final String TYPE = "application/vnd.ims.lis.";
    private static final Pattern PATH =
            Pattern.compile("\\D+/(\\w+)/line_?items(?:/(\\d+)(?:/lineitem)?(/scores|/results)?)?");

    /** A line item. */
    public static final class Column {
        public volatile double maximum;
        public volatile String label = "Homework";
        public volatile boolean deleted;

        final int id;
        final String course;
        final String resourceId;

        /** False for a column that the tool created, which belongs to no link. */
        final boolean ofLink;

        /** The students whose grade a teacher was the last to set. */
        final Set<String> gradedByHand = ConcurrentHashMap.newKeySet();

        private final String url;
        private final Map<String, Double> grades = new ConcurrentHashMap<>();

        private Column(int id, String url, String course, String resourceId, boolean ofLink) {
            this.id = id;
            this.url = url;
            this.course = course;
            this.resourceId = resourceId;
            this.ofLink = ofLink;
        }

        public String url() {
            return url;
        }

        /** What the gradebook shows, by subject. */
        public Map<String, Double> grades() {
            return grades;
        }
    }

    public final List<Column> columns = new CopyOnWriteArrayList<>();
    public final List<Map<String, Object>> members = new CopyOnWriteArrayList<>();

    /** Every score that was taken. */
    public final List<JsonNode> scores = new CopyOnWriteArrayList<>();

    /** The scope of each access token. */
    public final Map<String, String> tokens = new ConcurrentHashMap<>();

    /** The last words of the scopes that the registration lacks. */
    public final Set<String> missingScopes = ConcurrentHashMap.newKeySet();

    /** Is shown each score first. It may wait, or answer in place of the gradebook. */
    public volatile Function<JsonNode, Optional<Answer>> interference = score -> Optional.empty();

    /** So many of the next scores are taken, but answered by a proxy that has given up. */
    public final AtomicInteger repliesToLose = new AtomicInteger();

    /** Where the lists' further pages are. */
    public volatile String nextPagesAt;

    final String address;
    final TestJudge judge;
    private final Set<String> usedIds = ConcurrentHashMap.newKeySet();
    private final AtomicInteger scoresInFlight = new AtomicInteger();

    FakeServices(String address, TestJudge judge) {
        this.address = address;
        this.judge = judge;
        nextPagesAt = address;
    }

    abstract String columnsUrl(String course);

    abstract String columnUrl(String course, int id);

    abstract String membersUrl(String course);

    /** The name is as the LMS lists it, and the role is a short one, such as Learner. */
    public abstract void addMember(String subject, String name, String role);

    /** A teacher types a grade into the gradebook, or deletes it if the points are null. */
    public abstract void gradeByHand(Column column, String subject, Double points);

    abstract Answer take(Column column, JsonNode score);

    /** What the result service says of this student, besides who they are. */
    abstract Optional<ObjectNode> result(Column column, String subject);

    abstract Answer update(Column column, JsonNode wanted);

    abstract Answer tokenReply(Map<String, Object> token);

    /** The part of a Link header that leads to this page. */
    abstract String nextLink(String url, int page);

    /** The column that a link brings with it. */
    public Column addColumn(String course, String resourceId, double maximum) {
        return addColumn(course, resourceId, maximum, true);
    }

    private Column addColumn(String course, String resourceId, double maximum, boolean ofLink) {
        Column column = new Column(columns.size(), columnUrl(course, columns.size()), course, resourceId, ofLink);
        column.maximum = maximum;
        columns.add(column);
        return column;
    }

    public Optional<Column> column(String course, String resourceId) {
        return columnsOf(course).stream()
                .filter(each -> each.resourceId.equals(resourceId))
                .findFirst();
    }

    private List<Column> columnsOf(String course) {
        return columns.stream()
                .filter(each -> each.course.equals(course) && !each.deleted)
                .toList();
    }

    /** Takes a score as if the judge had sent it. */
    public void replay(Column column, JsonNode score) {
        assertThat(take(column, score).status()).isLessThan(300);
    }

    Answer answer(Call call) throws ParseException, JOSEException {
        if (call.uri().getPath().equals("/token")) {
            return token(call);
        }
        String scope = tokens.get(call.header("Authorization").replace("Bearer ", ""));
        if (scope == null) {
            return new Answer(401, "");
        }
        String access = lastWord(scope) + " " + call.header(call.method().equals("GET") ? "Accept" : "Content-Type");
        Matcher path = PATH.matcher(call.uri().getPath());
        if (!path.matches()) {
            assertThat(call.uri().getPath()).matches(".*/(memberships|names_and_roles)");
            assertThat(access)
                    .isEqualTo("contextmembership.readonly application/vnd.ims.lti-nrps.v2.membershipcontainer+json");
            return page(call, members, part -> Map.of("members", part));
        }
        return path.group(2) == null
                ? answerForCourse(call, access, path.group(1))
                : answerForColumn(
                        call,
                        call.method() + (path.group(3) == null ? "" : path.group(3)) + " " + access,
                        columns.get(Integer.parseInt(path.group(2))));
    }

    private Answer answerForCourse(Call call, String access, String course) {
        if (call.method().equals("GET")) {
            assertThat(access).isEqualTo("lineitem.readonly " + TYPE + "v2.lineitemcontainer+json");
            return page(call, columnsOf(course).stream().map(this::describe).toList(), part -> part);
        }
        assertThat(call.method() + " " + access).isEqualTo("POST lineitem " + TYPE + "v2.lineitem+json");
        JsonNode wanted = Json.parse(call.body(), JsonNode.class);
        Column created = addColumn(
                course,
                wanted.path("resourceId").asText(),
                wanted.required("scoreMaximum").asDouble(),
                false);
        created.label = wanted.required("label").asText();
        return new Answer(201, Json.text(describe(created)));
    }

    private Answer answerForColumn(Call call, String request, Column column) {
        if (column.deleted) {
            return new Answer(404, "");
        }
        return switch (request) {
            case "GET lineitem.readonly " + TYPE + "v2.lineitem+json" -> Answer.json(describe(column));
            case "PUT lineitem " + TYPE + "v2.lineitem+json" -> update(column, Json.parse(call.body(), JsonNode.class));
            case "GET/results result.readonly " + TYPE + "v2.resultcontainer+json" -> {
                String subject = call.fields().get("user_id");
                yield Answer.json(result(column, subject).map(found -> found.put("userId", subject)).stream()
                        .toList());
            }
            case "POST/scores score " + TYPE + "v1.score+json" ->
                score(column, Json.parse(call.body(), JsonNode.class));
            default -> throw new AssertionError(request);
        };
    }

    private Answer score(Column column, JsonNode score) {
        try {
            assertThat(scoresInFlight.incrementAndGet()).as("scores at once").isEqualTo(1);
            return interference.apply(score).orElseGet(() -> {
                Answer answer = take(column, score);
                if (answer.status() >= 300) {
                    return answer;
                }
                scores.add(score);
                return repliesToLose.getAndUpdate(left -> Math.max(0, left - 1)) > 0 ? new Answer(504, "") : answer;
            });
        } finally {
            scoresInFlight.decrementAndGet();
        }
    }

    ObjectNode describe(Column column) {
        ObjectNode item = Json.MAPPER
                .createObjectNode()
                .put("id", column.url)
                .put("label", column.label)
                .put("scoreMaximum", column.maximum)
                .put("resourceId", column.resourceId);
        return column.ofLink ? item.put("resourceLinkId", "1") : item;
    }

    private <T> Answer page(Call call, List<T> all, Function<List<T>, Object> wrap) {
        int page = Integer.parseInt(call.fields().getOrDefault("page", "1"));
        String body = Json.text(wrap.apply(all.stream().skip(page - 1).limit(1).toList()));
        String next = nextLink(nextPagesAt + call.uri().getPath(), page + 1);
        return new Answer(
                200, body, "Link", "<" + address + ">; rel=\"first\"" + (page < all.size() ? "," + next : ""));
    }

    /** Canvas wants the token URL as the audience, on the host that was called. */
    private Answer token(Call call) throws ParseException, JOSEException {
        Map<String, String> fields = call.fields();
        assertThat(fields)
                .containsEntry("grant_type", "client_credentials")
                .containsEntry("client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer");
        assertThat(verified(fields.get("client_assertion"), "http://" + call.header("Host") + "/token")
                        .path("sub")
                        .asText())
                .isEqualTo(FakePlatform.CLIENT);
        String scope = fields.get("scope");
        if (missingScopes.contains(lastWord(scope))) {
            return new Answer(400, Json.text(Map.of("error", "invalid_scope")));
        }
        String token = "access-" + UUID.randomUUID();
        tokens.put(token, scope);
        return tokenReply(Map.of("access_token", token, "token_type", "Bearer", "expires_in", 3600, "scope", scope));
    }

    private static String lastWord(String scope) {
        return scope.replaceAll(".*/", "");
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
        // A test may move the clock by days while a new token is on its way.
        assertThat(judge.timesRead)
                .anySatisfy(signedAt -> assertThat(signedAt)
                        .isBetween(
                                claims.getIssueTime().toInstant().plusSeconds(5),
                                claims.getExpirationTime().toInstant()));
        return Json.MAPPER.valueToTree(claims.toJSONObject());
    }
}
