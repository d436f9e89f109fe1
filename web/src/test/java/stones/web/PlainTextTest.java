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
import stones.testcases.Json;
import stones.testcases.file.Document;
import stones.testcases.file.Table;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Crawl;
import stones.web.testing.OnBothEngines;
import stones.web.testing.TestJudge;

/** What people type stays text, wherever it is shown. */
@OnBothEngines
class PlainTextTest extends CourseTestBase {
    private static final String TEXT =
            "=1+1,\"'><b id=x>${7*7}</textarea>\r\nX-Forged: 1\n@SUM(A1); drop table account; --";

    private static String object(Object... namesAndValues) {
        Map<Object, Object> fields = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return Json.text(fields);
    }

    @Test
    void inEveryPageHeaderAndExport() throws IOException {
        String course = "/api/v1/courses/odd";
        String work = course + "/assignments/work";
        String cell = '"' + TEXT.replace("\"", "\"\"") + '"';
        Client staff = judge.signedIn("admin");
        staff.post("/api/v1/courses", object("slug", "odd", "title", TEXT)).expect(201);
        staff.post("/api/v1/people", object("login", "di", "name", TEXT)).expect(201);
        staff.post("/api/v1/me/tokens", object("label", TEXT)).expect(201);
        staff.post(
                        course + "/roster",
                        "login,name,section,Student ID\ncy" + ("," + cell).repeat(3) + "\no'dd+@x,Odd Login\n")
                .expect(200);
        String suite = "[" + object("name", "one", "label", TEXT, "grid", new int[][] {{2, 0}}) + ","
                + object("name", TEXT, "grid", new int[][] {{0, 2}}) + "]";
        staff.post("/api/v1/suites?course=odd&name=odd", suite).expect(201);
        staff.post("/api/v1/suites?name=open&practice=true", suite).expect(201);
        staff.post(
                        course + "/assignments",
                        object(
                                "slug",
                                "work",
                                "title",
                                TEXT,
                                "instructions",
                                TEXT,
                                "expect",
                                "either",
                                "suite",
                                "odd",
                                "scoreboard",
                                true))
                .expect(201);
        List<Client.Response> replies =
                new ArrayList<>(List.of(staff.post(course + "/links.csv", "").expect(200)));
        Client student = judge.signedIn("cy");
        student.post(work + "/cases/one/submissions", TEXT.replaceAll("(?m)^", "# ") + "\n0 0 0 1")
                .expect(201);
        staff.put(work + "/overrides/cy", object("points", 1, "reason", TEXT)).expect(200);

        student.form("/courses/odd/assignments/work/submissions/1/question", "message", TEXT)
                .expect(303);
        staff.form("/courses/odd/assignments/work/submissions/1/question", "message", TEXT)
                .expect(303);
        student.form("/courses/odd/assignments/work/scoreboard", "alias", TEXT.substring(0, 25))
                .expect(303);
        String join = staff.follow(staff.form("/courses/odd/join-link", "cap", 5))
                .text()
                .replaceAll("(?s).*(/join/\\w+).*", "$1");
        Client guest = anyone.at(judge);
        replies.add(guest.get(join).expect(200));
        replies.add(guest.follow(guest.form(join, "name", TEXT.substring(0, 30), "password", TestJudge.PASSWORD)));
        String fileName = "<b id=x>'=1.txt";
        replies.addAll(List.of(
                staff.follow(staff.upload("/suites", fileName, TEXT)),
                staff.upload("/courses/odd/roster", fileName, TEXT),
                student.upload("/courses/odd/assignments/work/answers", fileName, TEXT),
                student.form("/courses/odd/assignments/work/cases/one/submit", "answer", TEXT),
                anyone.form("/practice/open/one", "answer", TEXT),
                anyone.get("/sign-in?next=" + URLEncoder.encode("/" + TEXT, UTF_8)),
                anyone.form("/sign-in", "login", TEXT, "password", TEXT),
                anyone.form(
                                "/sign-in?next=/" + URLEncoder.encode(TEXT, UTF_8),
                                "login",
                                "cy",
                                "password",
                                TestJudge.PASSWORD)
                        .expect(303),
                staff.get("/people?q=" + URLEncoder.encode(TEXT, UTF_8)),
                staff.get("/courses/odd/gradebook?q=" + URLEncoder.encode(TEXT, UTF_8))));
        replies.addAll(Crawl.from(staff, "/"));
        replies.addAll(Crawl.from(student, "/"));

        assertThat(replies)
                .filteredOn(reply -> reply.text().contains("&lt;b id=x&gt;"))
                .hasSizeGreaterThan(25);
        assertThat(replies).filteredOn(PlainTextTest::isCsv).hasSizeGreaterThan(3);
        for (Client.Response reply : replies) {
            assertThat(reply.status()).as(reply.request()).isLessThan(500);
            assertThat(reply.header("X-Forged")).isEmpty();
            if (Crawl.isPage(reply)) {
                assertThat(reply.text()).as(reply.request()).doesNotContain("<b id", "\"'>");
            } else if (isCsv(reply)) {
                assertNoFormula(reply);
            }
        }
    }

    private static boolean isCsv(Client.Response reply) {
        return reply.header("Content-Type").startsWith("text/csv");
    }

    private static void assertNoFormula(Client.Response csv) {
        Table table = Table.find(new Document("export", csv.text(), true), header -> true)
                .orElseThrow();
        List<Table.Row> rows = new ArrayList<>(List.of(table.header()));
        table.forEach(rows::add);
        assertThat(rows)
                .as(csv.request())
                .hasSizeBetween(1, 5)
                .flatMap(Table.Row::cells)
                .noneMatch(cell -> cell.matches("(?s)[=+@-].*"));
    }
}
