package stones.web.roster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** An import changes the members of a course all at once, or not at all. */
@OnBothEngines
class RosterImportTest extends CourseTestBase {
    private static final String ROSTER = COURSE + "/roster";

    @Test
    void addsUpdatesAndDropsOnlyWhenAsked() {
        assign("");
        submit(bo, "a", "3").expect(201);
        String list = "ADA;Ada Renamed\nadmin\ncy\n";
        assertThat(teacher.post(ROSTER + "?dryRun=true", list).text())
                .startsWith(json("{'added':1,'updated':1,'unchanged':1,'dropped':0,'unlisted':['bo']"));
        assertThat(teacher.post(ROSTER + "?drop=true", list).at("/dropped")).isEqualTo("1");
        bo.get(HW + "/cases").expect(404);
        assertThat(teacher.post(ROSTER, "bo").at("/people/0/hasAccount")).isEqualTo("true");
        assertThat(grades()).containsExactly("", "50", "");
    }

    @Test
    void anyProblemStopsTheWholeImport() {
        Client.Response refused = teacher.post(
                        ROSTER, "Class list\nLogin,Name\nnew,New\n,Nameless\n=cmd,X\nnew,Other\n1.2E+11,Y")
                .expect(422);
        assertThat(refused.json().findValuesAsText("line")).containsExactly("4", "5", "6", "7");
        assertThat(grades()).hasSize(2);
    }

    @Test
    void aRosterOfTooManyPeopleIsRefused() {
        teacher.post(
                        ROSTER,
                        IntStream.rangeClosed(0, 20_000).mapToObj(i -> "s" + i).collect(joining("\n")))
                .expect(413);
    }

    @Test
    void aRosterOfEndlessRepeatsIsRefused() {
        assertThat(teacher.post(ROSTER, "cy,Cy\n".repeat(100_001)).expect(413).at("/detail"))
                .contains("100,000 rows");
    }
}
