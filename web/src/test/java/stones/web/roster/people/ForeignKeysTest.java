package stones.web.roster.people;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;

/** A new table that refers to an account or a course fails here, until someone has decided what becomes of its rows. */
class ForeignKeysTest extends CourseTestBase {
    /** What a merge does with each column's rows. All of them go, or lose their person, when the account is deleted. */
    private static final Map<String, String> OF_ACCOUNTS = Map.ofEntries(
            Map.entry("audit.actor_id", "moves"),
            Map.entry("audit.named_id", "moves"),
            Map.entry("audit.student_id", "moves"),
            Map.entry("credential.account_id", "ends"),
            Map.entry("credential.issuer_id", "ends"),
            Map.entry("extension.account_id", "moves"),
            Map.entry("grade_override.account_id", "moves"),
            Map.entry("held_file.account_id", "ends"),
            Map.entry("judging.account_id", "moves"),
            Map.entry("lti_identity.account_id", "moves"),
            Map.entry("lti_score.account_id", "moves"),
            Map.entry("mail.account_id", "ends"),
            Map.entry("member.account_id", "moves"),
            Map.entry("message.account_id", "moves"),
            Map.entry("oidc_identity.account_id", "moves"),
            Map.entry("preview.account_id", "ends"),
            Map.entry("quiz_start.account_id", "moves"),
            Map.entry("source_file.account_id", "moves"),
            Map.entry("submission.account_id", "moves"),
            Map.entry("suite.account_id", "moves"),
            Map.entry("ticket.account_id", "ends"));

    /** The columns that a person's export leaves out on purpose, by table. */
    private static final Map<String, String> NOT_EXPORTED = Map.ofEntries(
            // Secrets, and what a program printed or met on a hidden grid.
            Map.entry("account", "password_hash"),
            Map.entry("credential", "secret_hash"),
            Map.entry("ticket", "secret_hash content"),
            Map.entry("revision", "optimum"),
            Map.entry("judging", "staff_result fault lease leases faults worker turn due_at"),
            // The judge's own bookkeeping.
            Map.entry("held_file", "upload_id basis"),
            Map.entry("lti_score", "version due_at tries may_be_ignored submitted_with"),
            Map.entry("submission", "key_hash"));

    private String removed;
    private String kept;

    private List<String> keysTo(String table) {
        return judge.query(
                "select t.name || '.' || k.\"from\" from sqlite_schema t, pragma_foreign_key_list(t.name) k where k.\"table\" = '"
                        + table + "'");
    }

    private List<String> withRowsOf(List<String> keys, String id) {
        return keys.stream()
                .filter(key -> !judge.query("select 1 from " + key.split("\\.")[0] + " where " + key + " = " + id)
                        .isEmpty())
                .toList();
    }

    /** Gives Bo a row under every key to an account, and the course one under every key to a course. */
    @BeforeEach
    void fill() {
        assign(DUE + "'minutes':30,");
        changeMember("cy", "{}");
        changeMember("bo", "{'section':'Lab'}");
        bo = judge.signedIn("bo");
        bo.post(HW + "/start", "").expect(200);
        submit(bo, "a", "3").expect(201);
        bo.upload(HW + "/submissions", "mine.py", "print(3)").expect(201);
        bo.upload("/courses/algo/assignments/hw/answers", "b.txt", "4").expect(200);
        teacher.post(COURSE + "/assignments", json("{'slug':'code','title':'C','program':{}}"))
                .expect(201);
        bo.upload(COURSE + "/assignments/code/programs", "mine.py", "pass").expect(202);
        bo.form("/courses/algo/assignments/hw/students/bo/question", "message", "Why?")
                .expect(303);
        change("/extensions/bo", "{'extraAttempts':1}");
        change("/overrides/bo", "{'points':1,'reason':'x'}");
        teacher.post(COURSE + "/members/ada/link", "").expect(201);
        admin = judge.signedIn("admin");
        admin.form("/courses/algo/join-link", "cap", 5).expect(303);
        admin.post(
                        "/api/v1/lti/platforms",
                        json(
                                "{'issuer':'http://127.0.0.1:1','clientId':'1','authorizationUrl':'http://127.0.0.1:1','tokenUrl':'http://127.0.0.1:1','jwksUrl':'http://127.0.0.1:1'}"))
                .expect(201);
        admin.put(COURSE + "/lti", json("{'platform':1,'contextId':'7'}")).expect(200);
        removed = judge.query("select id from account where login = 'bo'").get(0);
        kept = judge.query("select id from account where login = 'cy'").get(0);
        Stream.of(
                        "insert into audit (course_id, tells_grade, actor_id, made_at, summary) values (1, false, ?, 0, '')",
                        "update credential set issuer_id = ? where kind = 'LINK'",
                        "update lti_course set offered_course_id = course_id",
                        "insert into lti_identity (platform_id, subject, account_id) values (1, 's', ?)",
                        "insert into lti_column (course_id, assignment_id, url, may_create) values (1, 1, '', false)",
                        "insert into lti_score (column_id, account_id, sent, due_at) values (1, ?, '1/1', null)",
                        "insert into mail (kind, account_id, course_id, created_at) values ('INVITATION', ?, 1, 9000000000000)",
                        "insert into oidc_identity (issuer, subject, account_id) values ('i', 's', ?)",
                        "insert into preview (id, account_id, done, total, updated_at) values ('p', ?, 0, 0, 0)",
                        "insert into suite (account_id, name, size, practice, created_at) values (?, 'own', 0, false, 0)",
                        "insert into ticket (secret_hash, kind, account_id, content, expires_at) values ('t', 'NEW_WINDOW', ?, '', 9000000000000)")
                .forEach(sql -> judge.execute(sql.replace("?", removed)));
        assertThat(withRowsOf(keysTo("account"), removed))
                .containsExactlyInAnyOrderElementsOf(keysTo("account"))
                .hasSameElementsAs(OF_ACCOUNTS.keySet());
    }

    @Test
    void aMergeMovesOrEndsEveryRow() {
        admin.form("/courses/algo/duplicates", "keep", "cy", "remove", "bo", "confirm", true)
                .expect(303);
        assertThat(withRowsOf(keysTo("account"), removed)).isEmpty();
        assertThat(withRowsOf(keysTo("account"), kept))
                .hasSameElementsAs(OF_ACCOUNTS.keySet().stream()
                        .filter(key -> OF_ACCOUNTS.get(key).equals("moves"))
                        .toList());
    }

    @Test
    void theExportHasTheRowsOfEveryKeyAndDecidesOnEveryColumn() throws IOException {
        Map<String, String> files =
                admin.get("/api/v1/people/bo/export").expect(200).unzipped();
        for (String key : keysTo("account")) {
            String file = key.replace(".account_id", "").replaceFirst("_id$", "");
            assertThat(files.get(file.replace('.', '-') + ".jsonl")).as(key).isNotEmpty();
        }
        Map<String, String> sqlByTable = PersonExportStore.PARTS.stream()
                .collect(groupingBy(
                        part -> part.name().replaceFirst("-.*", ""), mapping(Object::toString, joining(" "))));
        sqlByTable.forEach((table, sql) -> {
            List<String> named = List.of(sql.split("\\W+"));
            assertThat(judge.query("select name from pragma_table_info('" + table + "')"))
                    .filteredOn(column -> !named.contains(column) && !OF_ACCOUNTS.containsKey(table + "." + column))
                    .as("left out of " + table)
                    .containsExactlyInAnyOrderElementsOf(Stream.ofNullable(NOT_EXPORTED.get(table))
                            .flatMap(list -> Stream.of(list.split(" ")))
                            .toList());
        });
    }

    @Test
    void deletingAnAccountLeavesNoRow() {
        admin.send("DELETE", "/api/v1/people/bo?confirm=bo", "").expect(200);
        assertThat(withRowsOf(keysTo("account"), removed)).isEmpty();
    }

    @Test
    void deletingACourseLeavesNoRow() {
        assertThat(withRowsOf(keysTo("course"), "1")).containsExactlyInAnyOrderElementsOf(keysTo("course"));
        admin.send("DELETE", COURSE + "?confirm=algo", "").expect(200);
        assertThat(withRowsOf(keysTo("course"), "1")).isEmpty();
    }
}
