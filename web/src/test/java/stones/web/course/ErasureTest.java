package stones.web.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Databases;
import stones.web.testing.Engine;
import stones.web.testing.OnBothEngines;

/** Deleting a course removes its personal data, and needs an exact confirmation. */
@OnBothEngines
class ErasureTest extends CourseTestBase {
    @BeforeEach
    void fillTheCourse() {
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "bo", "student");
        assign("");
        submit(ada, "a", "# Private remark\n3").expect(201);
        submit(bo, "a", "3").expect(201);
        change("/overrides/ada", "{'points':1,'reason':'Private reason'}");
        change("/extensions/ada", "{'extraAttempts':1}");
    }

    @Test
    void aPreviewCountsWhatWouldGoAndOnlyAnExactConfirmationDeletes() {
        assertThat(admin.send("DELETE", COURSE + "?dryRun=true", "").expect(200).text())
                .isEqualTo(json("{'assignments':1,'submissions':2,'suites':1,'members':4,'accounts':2}"));
        for (String slip : List.of(
                "?confirm=other", "?confirm=algo&dryrun=true", "?confirm=algo&dryRun", "/members/ada?dryRun=true")) {
            admin.send("DELETE", COURSE + slip, "").expect(422);
        }
        ada.get(HW).expect(200);
    }

    @Test
    void aDeletedCourseTakesItsPersonalDataAlong() throws IOException {
        admin.send("DELETE", COURSE + "?confirm=algo", "").expect(200);

        ada.get(HW).expect(401);
        assertThat(bo.get("/api/v1/courses").json().findValuesAsText("slug")).containsExactly("other");
        assertThat(judge.query("select login from account")).containsExactlyInAnyOrder("admin", "bo");
        for (String table : List.of(
                "assignment",
                "assignment_case",
                "revision",
                "submission",
                "extension",
                "grade_override",
                "suite",
                "suite_case")) {
            assertThat(judge.query("select 1 from " + table)).as(table).isEmpty();
        }
        if (engine == Engine.SQLITE) {
            try (Stream<Path> files = Files.list(Databases.file(judge.database).getParent())) {
                assertThat(files)
                        .allSatisfy(file ->
                                assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("Ada Test", "Private"));
            }
        }
    }

    @Test
    @Timeout(60)
    void aDeletionThatACrashCutShortStaysHiddenAndIsFinished() throws IOException {
        judge.execute("update course set deleted = true where slug = 'algo'");
        teacher.get(HW).expect(404);
        judge.restart();
        await(() -> judge.query("select slug from course").equals(List.of("other")));
        assertThat(judge.query("select login from account")).containsExactlyInAnyOrder("admin", "bo");
        assertThat(judge.query("select 1 from submission")).isEmpty();
    }
}
