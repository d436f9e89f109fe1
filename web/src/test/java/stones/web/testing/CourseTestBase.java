package stones.web.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;

/** A course in New York with an instructor, two students and a suite of two cases, which take 3 and 1,275 moves. */
public abstract class CourseTestBase extends ServerTestBase {
    protected static final String COURSE = "/api/v1/courses/algo";
    protected static final String HW = COURSE + "/assignments/hw";
    protected static final String DETOUR = "2,1 -> 2,2 -> 2,1 -> 2,2 -> 1,2 -> 0,2";
    protected static final String DUE = "'dueAt':'2026-10-05T12:00:00Z',";
    protected static final String LATE_WORK =
            "'dueAt':'2026-10-31T20:00:00-04:00','closesAt':'2026-11-20T00:00:00Z','latePenaltyPerDay':0.1,";

    private static final Databases.Contents THE_COURSE = CourseTestBase::setUpCourse;

    protected Client teacher;
    protected Client ada;
    protected Client bo;

    private static Map<String, String> setUpCourse(String database) throws IOException {
        try (TestJudge judge = new TestJudge(database)) {
            Client admin = judge.admin;
            admin.post("/api/v1/courses", json("{'slug':'algo','title':'Algorithms','timeZone':'America/New_York'}"))
                    .expect(201);
            admin.put(COURSE + "/members/teacher", json("{'role':'instructor'}"))
                    .expect(200);
            Client teacher = judge.as("teacher");
            teacher.upload(COURSE + "/roster", "list.csv", "login,name\nada,Ada Test\nbo,Bo Test\n")
                    .expect(200);
            teacher.post(
                            "/api/v1/suites?course=algo&name=pair",
                            json("[{'name':'a','grid':[[1,1,0],[1,1,1],[1,2,1]]},{'name':'b','grid':[[51"
                                    + ",0".repeat(50) + "]]}]"))
                    .expect(201);
            return Map.of(
                    "admin", admin.token,
                    "teacher", teacher.token,
                    "ada", judge.as("ada").token,
                    "bo", judge.as("bo").token);
        }
    }

    @Override
    TestJudge newJudge() throws IOException {
        Databases.Filled database = databases.createWith(THE_COURSE, engine);
        Map<String, String> tokens = database.tokens();
        TestJudge started = new TestJudge(database.url(), tokens.get("admin"));
        teacher = new Client(started::address, tokens.get("teacher"));
        ada = new Client(started::address, tokens.get("ada"));
        bo = new Client(started::address, tokens.get("bo"));
        return started;
    }

    protected Client join(String course, String login, String role) {
        admin.put("/api/v1/courses/" + course + "/members/" + login, json("{'role':'" + role + "'}"))
                .expect(200);
        return judge.as(login);
    }

    protected static String json(String text) {
        return text.replace('\'', '"');
    }

    /** The settings are JSON fields, each with a comma after it. */
    protected Client.Response assign(String settings) {
        return teacher.post(
                        COURSE + "/assignments",
                        json("{" + settings + "'slug':'hw','title':'Homework','expect':'either','suite':'pair'}"))
                .expect(201);
    }

    protected Client.Response submit(Client student, String caseName, String answer) {
        return student.post(HW + "/cases/" + caseName + "/submissions", answer);
    }

    protected Client.Response change(String path, String body) {
        return teacher.put(HW + path, json(body)).expect(200);
    }

    protected Client.Response importRoster(String sample, String query) throws IOException {
        return teacher.upload(
                        COURSE + "/roster" + query,
                        sample,
                        Files.readAllBytes(Path.of("src/test/resources/rosters", sample)))
                .expect(200);
    }

    protected void setClock(String time) {
        judge.now.set(OffsetDateTime.parse(time).toInstant());
    }

    /** Ada's and Bo's points, as exported. */
    protected List<String> grades() {
        return teacher.get(COURSE + "/gradebook.csv")
                .expect(200)
                .text()
                .lines()
                .skip(1)
                .map(line -> line.substring(line.lastIndexOf(',') + 1))
                .toList();
    }

    protected Client.Response changeMember(String login, String fields) {
        return teacher.put(COURSE + "/members/" + login, json(fields)).expect(200);
    }
}
