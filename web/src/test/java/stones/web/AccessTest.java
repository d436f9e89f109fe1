package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@OnBothEngines
class AccessTest extends CourseTest {
    private static final Map<String, Set<String>> ALLOWED = Map.of(
            "anyone",
                    Set.of(
                            "nobody",
                            "dropped",
                            "otherStudent",
                            "otherInstructor",
                            "student",
                            "assistant",
                            "instructor",
                            "admin"),
            "signed-in",
                    Set.of("dropped", "otherStudent", "otherInstructor", "student", "assistant", "instructor", "admin"),
            "teacher", Set.of("otherInstructor", "instructor", "admin"),
            "member", Set.of("student", "assistant", "instructor", "admin"),
            "staff", Set.of("assistant", "instructor", "admin"),
            "instructor", Set.of("instructor", "admin"),
            "admin", Set.of("admin"),
            "student", Set.of("student"),
            "secret", Set.of());

    private record Entry(String who, String method, String path, String body) {}

    private static List<Entry> entries() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/access.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> (line + " ")
                        .replace("~", "^/assignments/{assignment}")
                        .replace("^", "/courses/{course}")
                        .split(" +", 4))
                .map(parts -> new Entry(parts[0], parts[1], parts[2], parts[3].strip()))
                .toList();
    }

    private List<String> routes() {
        return judge.services.routes().all().stream().map(Object::toString).toList();
    }

    @Test
    void everyRouteHasAnEntry() throws IOException {
        assertThat(entries().stream().map(entry -> entry.method + " " + entry.path.replaceAll("\\?.*", "")))
                .containsExactlyInAnyOrderElementsOf(routes());
    }

    @Test
    void theOpenApiDocumentHasEveryApiRouteAndNoOther() {
        List<String> described = new ArrayList<>();
        anyone.get("/api/v1/openapi.json")
                .json()
                .get("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .fieldNames()
                        .forEachRemaining(
                                method -> described.add(method.toUpperCase(Locale.ROOT) + " " + path.getKey())));
        described.removeIf(route -> route.startsWith("PARAMETERS"));
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(routes().stream()
                        .filter(route -> route.matches("\\w+ /(api/.*|healthz|metrics)"))
                        .toList());
    }

    @Test
    void everyRouteAdmitsExactlyItsRoles() throws IOException {
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "cy", "student");
        join("other", "rival", "instructor");
        join("algo", "helper", "assistant");
        join("algo", "gone", "student");
        admin.send("DELETE", COURSE + "/members/gone", "").expect(204);
        teacher.post(
                        COURSE + "/assignments",
                        json("{'slug':'hw','title':'H','expect':'either','suite':'@classic','attempts':0}"))
                .expect(201);
        String submission = submit(ada, "one-spare", "5").expect(201).at("/id");
        bo.get(HW + "/submissions/" + submission).expect(404);

        Map<String, Client> callers = new LinkedHashMap<>(Map.of("nobody", anyone));
        anyone.get("/sign-in");
        Map.of(
                        "dropped",
                        "gone",
                        "otherStudent",
                        "cy",
                        "otherInstructor",
                        "rival",
                        "student",
                        "ada",
                        "assistant",
                        "helper",
                        "instructor",
                        "teacher",
                        "admin",
                        "admin")
                .forEach((role, login) -> callers.put(role, judge.signedIn(login)));
        Map<String, String> values = Map.of(
                "course",
                "algo",
                "assignment",
                "hw",
                "case",
                "one-spare",
                "suite",
                "@classic",
                "name",
                "pair",
                "login",
                "bo",
                "id",
                submission,
                "file",
                "site.css",
                "secret",
                "guess");

        List<String> wrong = new ArrayList<>();
        for (Entry entry : entries()) {
            String path =
                    Pattern.compile("\\{(\\w+)}").matcher(entry.path).replaceAll(name -> values.get(name.group(1)));
            callers.forEach((role, client) -> {
                if (path.contains("/suites/")) {
                    // An earlier caller may have deleted it.
                    admin.post("/api/v1/suites?course=algo&name=pair", "[[1]]");
                }
                String body = path.startsWith("/api") || entry.method.equals("GET")
                        ? entry.body
                        : entry.body + "&csrf=" + client.csrf;
                Client.Response reply = client.send(entry.method, path, body);
                boolean refused = Set.of(401, 403, 404).contains(reply.status())
                        || reply.header("Location").startsWith("/sign-in");
                if (reply.status() >= 500 || refused == ALLOWED.get(entry.who).contains(role)) {
                    wrong.add(role + " " + reply.request() + " " + reply.status());
                }
            });
        }
        assertThat(wrong).isEmpty();
    }
}
