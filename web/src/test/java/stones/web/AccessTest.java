package stones.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import stones.web.common.Caller;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;

/** Tries every route as every kind of caller, and expects the exact status that {@code access.txt} gives. */
@OnBothEngines
class AccessTest extends RouteTableTestBase {
    /** These requests have a wrong secret, another person's id, or come before the release. The columns are those of the file. */
    private static final String WITHHELD = """
            anyone    404 no-admin       GET /setup/{secret}
            anyone    404 no-admin       POST /setup/{secret} login={new}&password=correct horse
            anyone    404 -              GET /activate/{secret}
            anyone    404 -              POST /activate/{secret} password=correct horse
            signed-in 404 -              GET /account/address/{secret}
            signed-in 404 -              POST /account/address/{secret}
            signed-in 404 others-token   POST /account/revoke/{id}
            signed-in 404 others-token   DELETE /api/v1/me/tokens/{id}
            staff     404 others-preview GET /previews/{id}?course={course}
            staff     404 others-preview POST /previews/{id}?course={course} name={new}
            anyone    403 -              GET /lti/register?invitation={secret}&openid_configuration={lms}/configuration
            anyone    404 -              GET /join/{secret}
            anyone    404 -              POST /join/{secret} name={new}&password=correct horse
            anyone    403 -              POST /lti/launch state={secret}&id_token={secret}
            anyone    403 -              POST /new-window ticket={secret}
            signed-in 404 -              GET /lti/courses/{secret}
            signed-in 404 -              POST /account/link
            instructor 404 -             POST ^/lms/choose/{secret} assignment=hw
            member    403 -              GET /api/v1~/cases/{case}/solution
            staff     200 -              POST ~/submissions/{id} do=solution
            """;

    @Test
    void everyRouteHasALineThatSucceeds() throws IOException {
        assertThat(lines().stream()
                        .map(line -> line.method() + " " + line.path().replaceAll("\\?.*", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(judge.routes());
        assertThat(lines()).extracting(Line::status).isSubsetOf(200, 201, 202, 204, 303);
    }

    @Test
    void everyRouteAdmitsExactlyItsRoles() throws IOException {
        assertStatuses(lines());
    }

    @Test
    void aRoleAloneOpensNoRouteThatNeedsASecret() throws IOException {
        assertStatuses(Line.parse(WITHHELD));
    }

    @Test
    void aStudentCannotReadAnothersSubmission() {
        assign("");
        String submission = submit(ada, "a", "5").expect(201).at("/id");
        bo.get(HW + "/submissions/" + submission).expect(404);
    }

    private void assertStatuses(List<Line> lines) throws IOException {
        signEveryoneIn();
        List<String> wrong = new ArrayList<>();
        for (Line line : lines) {
            boolean first = true;
            for (Caller admitted : line.admitted()) {
                Map<String, String> values = new HashMap<>(defaults);
                values.put("new", newName());
                values.putAll(setUp(line.setUp(), admitted));
                // The refused callers send the very request that then succeeds, so only their role explains the
                // refusal.
                for (Caller caller : Caller.values()) {
                    if (first && !line.admitted().contains(caller)) {
                        check(line, caller, values, wrong);
                    }
                }
                check(line, admitted, values, wrong);
                first = false;
            }
        }
        assertThat(wrong).isEmpty();
    }

    private void check(Line line, Caller caller, Map<String, String> values, List<String> wrong) {
        String path = fillIn(line.path(), values);
        // A copy of the client sends the request, so that a reply's cookies do not change who the caller is.
        Client.Response reply = send(clients.get(caller).at(judge), line, path, fillIn(line.body(), values));
        String location = reply.header("Location");
        String actual = reply.status() + (location.startsWith("/sign-in") ? " to " + location : "");
        String expected = expected(line, caller, path);
        if (!actual.equals(expected)) {
            wrong.add(caller + " " + reply.request() + " gave " + actual + ", not " + expected);
        }
    }

    private static String expected(Line line, Caller caller, String path) {
        if (line.admitted().contains(caller)) {
            // Linking an account goes on by signing in to the other one.
            return line.status() + (path.equals("/account/link/start") ? " to /sign-in?next=/account/link" : "");
        }
        if (caller != Caller.NOBODY) {
            return COURSE_ROLES.containsKey(line.role()) && !MEMBERS.contains(caller) ? "404" : "403";
        }
        if (line.isApi()) {
            return "401";
        }
        return "303 to /sign-in" + (line.method().equals("GET") ? "?next=" + URLEncoder.encode(path, UTF_8) : "");
    }
}
