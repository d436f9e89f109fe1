package stones.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Mailboxes;
import stones.web.testing.TestJudge;

/** Reads {@code access.txt}, and makes the set-ups that its requests need. */
abstract class RouteTableTestBase extends CourseTestBase {
    private static final String CASES =
            json("[{'name':'one-spare','grid':[[1,1,0],[1,1,1],[1,2,1]]},{'name':'other','grid':[[2,0]]}]");

    enum Caller {
        NOBODY(""),
        DROPPED("gone"),
        OTHER_STUDENT("cy"),
        OTHER_INSTRUCTOR("rival"),
        STUDENT("ada"),
        ASSISTANT("assistant"),
        INSTRUCTOR("teacher"),
        ADMIN("admin");

        final String login;

        Caller(String login) {
            this.login = login;
        }
    }

    static final Set<Caller> MEMBERS = EnumSet.range(Caller.STUDENT, Caller.ADMIN);

    private static final Map<String, Set<Caller>> SITE_ROLES = Map.of(
            "anyone",
            EnumSet.allOf(Caller.class),
            "signed-in",
            EnumSet.range(Caller.DROPPED, Caller.ADMIN),
            "any-instructor",
            EnumSet.of(Caller.OTHER_INSTRUCTOR, Caller.INSTRUCTOR, Caller.ADMIN),
            "admin",
            EnumSet.of(Caller.ADMIN));

    static final Map<String, Set<Caller>> COURSE_ROLES = Map.of(
            "member", MEMBERS,
            "student", EnumSet.of(Caller.STUDENT),
            "staff", EnumSet.range(Caller.ASSISTANT, Caller.ADMIN),
            "instructor", EnumSet.of(Caller.INSTRUCTOR, Caller.ADMIN),
            "course-admin", EnumSet.of(Caller.ADMIN));

    record Line(String role, int status, String setUp, String method, String path, String body) {
        static List<Line> parse(String table) {
            return table.lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> (line + " ")
                            .replace("~", "^/assignments/{assignment}")
                            .replace("^", "/courses/{course}")
                            .split(" +", 6))
                    .map(parts -> new Line(
                            parts[0], Integer.parseInt(parts[1]), parts[2], parts[3], parts[4], parts[5].strip()))
                    .toList();
        }

        Set<Caller> admitted() {
            return Objects.requireNonNull(COURSE_ROLES.getOrDefault(role, SITE_ROLES.get(role)), role);
        }

        boolean isApi() {
            return path.startsWith("/api/") || path.equals("/metrics") || path.equals("/healthz");
        }
    }

    final Map<Caller, Client> clients = new EnumMap<>(Caller.class);
    final Map<String, String> defaults = new HashMap<>(Map.of(
            "course",
            "algo",
            "assignment",
            "hw",
            "case",
            "one-spare",
            "suite",
            "@classic",
            "name",
            "small",
            "login",
            "bo",
            "file",
            "site.css",
            "secret",
            "guess"));

    @RegisterExtension
    final Mailboxes mail = new Mailboxes();

    private int names;
    private String passwordHash;
    private LmsSetUps lms;

    @AfterEach
    void stopPlatform() {
        if (lms != null) {
            lms.platform.close();
        }
    }

    static List<Line> lines() throws IOException {
        return Line.parse(Files.readString(Path.of("src/test/resources/access.txt")));
    }

    void signEveryoneIn() throws IOException {
        judge.restartWithMail(mail.url());
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "cy", "student");
        join("other", "rival", "instructor");
        join("algo", "assistant", "assistant");
        join("algo", "gone", "student");
        admin.send("DELETE", COURSE + "/members/gone", "").expect(204);
        admin.post("/api/v1/suites?course=algo&name=small", CASES).expect(201);
        createAssignment("hw");
        defaults.put("id", submit(ada, "one-spare", "5").expect(201).at("/id"));

        anyone.get("/sign-in");
        for (Caller caller : Caller.values()) {
            clients.put(caller, caller == Caller.NOBODY ? anyone : judge.signedIn(caller.login));
        }
        passwordHash = judge.query("select password_hash from account where login = 'ada'")
                .get(0);
        lms = new LmsSetUps(judge, clients.get(Caller.ADMIN));
        defaults.putAll(Map.of("lms", lms.platform.address(), "platform", lms.platformId));
    }

    static Client.Response send(Client client, Line line, String path, String body) {
        if (body.startsWith("file=")) {
            return client.upload(path, body.substring("file=".length()), "def minimumMoves(grid): return 0");
        }
        if (line.isApi() || line.method.equals("GET") || path.matches("/board/.*|.*/code/.*")) {
            return client.send(line.method, path, body);
        }
        return client.form(path, body.isEmpty() ? new Object[0] : (Object[]) body.split("[&=]", -1));
    }

    static String fillIn(String text, Map<String, String> values) {
        return Pattern.compile("\\{(\\w+)}").matcher(text).replaceAll(name -> values.get(name.group(1)));
    }

    /** Prepares what one request of this caller needs, and returns the values that name it. */
    Map<String, String> setUp(String name, Caller who) {
        Client caller = clients.get(who);
        return switch (name) {
            case "-" -> Map.of();
            case "no-admin" -> removeAdminsPasswords();
            case "setup-link" -> {
                removeAdminsPasswords();
                yield Map.of("secret", lastSegment(judge.setupLink().orElseThrow()));
            }
            case "password" -> {
                judge.execute(
                        "update account set password_hash = '" + passwordHash + "' where login = '" + who.login + "'");
                yield Map.of();
            }
            case "activation" -> Map.of("secret", lastSegment(judge.activationLink(newStudent())));
            case "confirmation" -> {
                setUp("password", who);
                String address = newName() + "@example.edu";
                caller.at(judge)
                        .form("/account/address", "address", address, "current", TestJudge.PASSWORD)
                        .expect(303);
                yield Map.of("secret", lastSegment(mail.awaitLink(address, 1)));
            }
            case "own-token" -> Map.of("id", newToken(caller));
            case "others-token" -> Map.of("id", newToken(bo));
            case "own-preview" -> Map.of("id", newPreview(caller));
            case "others-preview" ->
                Map.of(
                        "id",
                        newPreview(
                                clients.get(caller == clients.get(Caller.ADMIN) ? Caller.INSTRUCTOR : Caller.ADMIN)));
            case "suite" -> Map.of("name", newSuite());
            case "course" -> Map.of("course", newCourse());
            case "student" -> Map.of("login", newStudent());
            case "assignment" -> Map.of("assignment", createAssignment(newName()));
            case "timed" -> {
                String slug = createAssignment(newName());
                admin.put(COURSE + "/assignments/" + slug, json("{'minutes':30}"))
                        .expect(200);
                yield Map.of("assignment", slug);
            }
            case "section" -> {
                admin.put(COURSE + "/members/bo", json("{'section':'lab'}")).expect(200);
                yield Map.of("assignment", createAssignment(newName()));
            }
            case "programs" -> Map.of("assignment", programAssignment());
            case "sent" -> {
                String slug = programAssignment();
                Client.Response sent = clients.get(Caller.STUDENT)
                        .upload(COURSE + "/assignments/" + slug + "/programs", "mine.py", "pass");
                yield Map.of("assignment", slug, "id", sent.expect(202).at("/id"));
            }
            case "rejudge" -> {
                String slug = programAssignment();
                admin.post(COURSE + "/assignments/" + slug + "/rejudge", "").expect(200);
                yield Map.of("assignment", slug);
            }
            case "worker", "tested" -> {
                judge.execute("insert into worker values ('far', 'py', 9000000000000) on conflict do nothing");
                if (name.equals("tested")) {
                    caller.at(judge)
                            .upload("/courses/algo/assignments/hw/trial", "mine.py", "pass")
                            .expect(303);
                }
                yield Map.of();
            }
            case "as-ada" -> Map.of("login", "ada");
            case "join-link" -> newJoinLink();
            case "released" -> releasedAssignment();
            case "extension" -> studentWith("/extensions/", "{'extraAttempts':1}");
            case "override" -> studentWith("/overrides/", "{'points':1,'reason':'x'}");
            default -> lms.setUp(name, newName(), caller, who.login);
        };
    }

    /** The setup link works only while no admin has a password. */
    private Map<String, String> removeAdminsPasswords() {
        judge.execute("update account set password_hash = null where admin");
        return Map.of();
    }

    String newName() {
        return "new" + ++names;
    }

    private static String lastSegment(String link) {
        return link.replaceAll(".*/|\\?.*", "");
    }

    private static String newToken(Client owner) {
        return owner.post("/api/v1/me/tokens", "{}").expect(201).at("/id");
    }

    private String newPreview(Client owner) {
        Client browser = owner.at(judge);
        String path = browser.form("/suites?course=algo", "text", "[[2,0]]")
                .expect(303)
                .header("Location");
        Client.Response page;
        do {
            page = browser.get(path).expect(200);
        } while (!page.header("Refresh").isEmpty());
        return lastSegment(path);
    }

    private String newSuite() {
        String name = newName();
        admin.post("/api/v1/suites?course=algo&name=" + name, CASES).expect(201);
        return name;
    }

    private String newCourse() {
        String slug = newName();
        admin.post("/api/v1/courses", json("{'slug':'" + slug + "','title':'New'}"))
                .expect(201);
        join(slug, "ada", "student");
        join(slug, "assistant", "assistant");
        join(slug, "teacher", "instructor");
        return slug;
    }

    /** It leads to a course that none of the callers is in. */
    private Map<String, String> newJoinLink() {
        String slug = newName();
        admin.post("/api/v1/courses", json("{'slug':'" + slug + "','title':'New'}"))
                .expect(201);
        join(slug, newName(), "instructor");
        judge.execute(
                "delete from member where account_id = (select id from account where login = 'admin') and course_id = (select max(id) from course)");
        clients.get(Caller.ADMIN)
                .at(judge)
                .form("/courses/" + slug + "/join-link", "cap", 5)
                .expect(303);
        return Map.of(
                "secret",
                judge.query("select secret from join_link order by course_id desc")
                        .get(0));
    }

    String newStudent() {
        String login = newName();
        admin.put(COURSE + "/members/" + login, json("{'role':'student'}")).expect(200);
        return login;
    }

    private String createAssignment(String slug) {
        admin.post(
                        COURSE + "/assignments",
                        json("{'slug':'" + slug
                                + "','title':'H','expect':'either','suite':'small','attempts':0,'scoreboard':true}"))
                .expect(201);
        return slug;
    }

    private String programAssignment() {
        String slug = newName();
        String groups = "{'groups':[{'name':'all','share':100,'seconds':1,'suite':'small'}]}";
        admin.post(COURSE + "/assignments", json("{'slug':'" + slug + "','title':'P','program':" + groups + "}"))
                .expect(201);
        return slug;
    }

    private Map<String, String> releasedAssignment() {
        String slug = createAssignment(newName());
        String path = COURSE + "/assignments/" + slug;
        String id = clients.get(Caller.STUDENT)
                .post(path + "/cases/one-spare/submissions", "5")
                .expect(201)
                .at("/id");
        admin.put(path + "/release", "{}").expect(200);
        return Map.of("assignment", slug, "id", id);
    }

    private Map<String, String> studentWith(String correction, String body) {
        String login = newStudent();
        admin.put(HW + correction + login, json(body)).expect(200);
        return Map.of("login", login);
    }
}
