package stones.web.lti;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;

/** A roster from a file and one from the LMS make one account for each person, and whoever staff dropped stays dropped. */
@OnBothEngines
class OnePersonTest extends LmsTestBase {
    private static final String SYNC = PAGE + "/lms/roster";

    private Client tess;

    @BeforeEach
    void importAFile() {
        tess = enter(lms.teacher());
        teacher.post(
                        COURSE + "/roster",
                        "login,name,email,student number\nada,Ada Test,s1@example.test,\nbo,Bo Test,,1002\ncy,Cy Test,s3@example.test,\n")
                .expect(200);
    }

    private void list(String subject, String number) {
        lms.services.members.add(Map.of(
                "user_id",
                subject,
                "name",
                subject,
                "email",
                subject + "@example.test",
                "lis_person_sourcedid",
                number,
                "roles",
                List.of("Learner")));
    }

    /** Returns the preview. */
    private String sync(boolean drop) {
        String preview = tess.get(SYNC).expect(200).text();
        tess.form(
                        SYNC,
                        "text",
                        preview.replaceAll("(?s).*name=\"text\" value=\"(\\w+).*", "$1"),
                        "drop",
                        drop,
                        "confirm",
                        true)
                .expect(303);
        return preview;
    }

    private List<String> students() {
        return teacher.get(COURSE + "/gradebook.csv")
                .text()
                .lines()
                .skip(1)
                .map(line -> line.split(",")[0])
                .toList();
    }

    @Test
    void oneSyncPairsByNumberAndAddressAndKeepsTheRostersLogins() {
        assign("");
        submit(enter(lms.student("s1", "Ada", "hw")), "a", "3").expect(201);
        judge.signedIn("bo");
        list("s1", "");
        list("s2", "1002");
        list("s3", "");
        assertThat(sync(false))
                .contains("0 to add", "student number", "e-mail address", "stop working for 1 student: bo");
        assertThat(students()).containsExactly("ada", "bo", "cy");
        assertThat(Stream.of("s1", "s2", "s3").map(this::loginOf)).containsExactly("ada", "bo", "cy");
        assertThat(grades()).containsExactly("50", "", "");
    }

    @Test
    void morePairsThanOneWriteTakesAreAllMergedOrAllRefused() {
        List<String> logins = IntStream.range(10, 22).mapToObj(i -> "t" + i).toList();
        for (String login : logins) {
            teacher.post(COURSE + "/roster", "login,email\n" + login + "," + login + "@example.test")
                    .expect(200);
            lms.launch(newBrowser(), lms.student(login, "Twin", "")).expect(303);
            list(login, "");
        }
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "t21", "student");
        String twins = String.join(" ", logins.stream().map(this::loginOf).toList());
        tess.form(PAGE + "/duplicates", "keep", String.join(" ", logins), "remove", twins, "confirm", true)
                .expect(409);
        assertThat(students()).hasSize(3 + 2 * logins.size());

        assertThat(sync(false)).contains("looks like 1 student: t21");
        assertThat(logins.subList(0, 11)).allMatch(login -> loginOf(login).equals(login));
        assertThat(students()).hasSize(3 + logins.size() + 1);
    }

    @Test
    void aSyncLeavesWhatIsAmbiguousOrNotTheInstructorsToGive() {
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "cy", "student");
        list("s2", "1002");
        list("s4", "1002");
        list("s3", "");
        assertThat(sync(false)).contains("3 to add", "looks like 2 students: bo, cy");
        assertThat(Stream.of("s2", "s3", "s4").map(this::loginOf)).allMatch(login -> login.startsWith("lms-"));
    }

    @Test
    void studentsWhoHaveLaunchedAreMergedWithOneConfirmation() {
        assign("");
        Stream.of("s1", "s3").forEach(subject -> enter(lms.student(subject, "Twin", "hw")));
        change("/overrides/ada", "{'points':1,'reason':'x'}");
        change("/overrides/" + loginOf("s1"), "{'points':90,'reason':'x'}");
        String twins = loginOf("s1") + " " + loginOf("s3");
        assertThat(tess.get(PAGE + "/duplicates").text()).contains("Merge all 2 pairs", "value=\"" + twins + "\"");
        assertThat(tess.form(PAGE + "/duplicates", "keep", "ada cy", "remove", twins)
                        .expect(200)
                        .text())
                .contains("That of " + loginOf("s1") + " is deleted", "(90 to 1)");
        tess.form(PAGE + "/duplicates", "keep", "ada cy", "remove", twins, "confirm", true)
                .expect(303);
        assertThat(students()).containsExactly("ada", "bo", "cy");
    }

    @Test
    void whoeverStaffDroppedStaysDroppedThroughALaunchAndASync() {
        teacher.send("DELETE", COURSE + "/members/ada", "").expect(204);
        for (int round = 0; round < 2; round++) {
            assertThat(lms.launch(newBrowser(), lms.student("s1", "Ada", ""))
                            .expect(403)
                            .text())
                    .contains("off its roster", "Tess Teacher");
            assertThat(tess.get("/courses").text()).contains("Ada Test was dropped, and tried to come in");
            tess.form(PAGE + "/members/ada/drop").expect(303);
            assertThat(tess.get("/courses").text()).doesNotContain("was dropped");
            lms.services.members.clear();
            list("s1", "");
            assertThat(sync(false)).contains("The LMS lists 1 student: ada. Staff have dropped");
            assertThat(students()).containsExactly("bo", "cy");
        }
        changeMember("ada", "{'role':'student'}");
        enter(lms.student("s1", "Ada", ""));
        assertThat(students()).containsExactly("ada", "bo", "cy");
    }

    @Test
    void aMergeDoesNotBringThemBack() {
        enter(lms.student("s1", "Ada", ""));
        teacher.send("DELETE", COURSE + "/members/ada", "").expect(204);
        assertThat(tess.get(PAGE + "/duplicates").text()).contains("ada is dropped");
        assertThat(tess.form(PAGE + "/duplicates", "keep", "ada", "remove", loginOf("s1"))
                        .text())
                .contains("merged account is dropped too");
        tess.form(PAGE + "/duplicates", "keep", "ada", "remove", loginOf("s1"), "confirm", true)
                .expect(303);
        assertThat(students()).containsExactly("bo", "cy");
        lms.launch(newBrowser(), lms.student("s1", "Ada", "")).expect(403);
    }

    @Test
    void whoeverOnlyLeftTheLmsComesBackWithIt() {
        list("s1", "");
        list("s3", "");
        sync(false);
        lms.services.members.clear();
        sync(true);
        assertThat(students()).isEmpty();
        enter(lms.student("s1", "Ada", ""));
        list("s3", "");
        sync(false);
        assertThat(students()).containsExactly("ada", "cy");
    }
}
