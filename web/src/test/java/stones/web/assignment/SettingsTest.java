package stones.web.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import stones.testcases.Json;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** An assignment's settings are checked, and its instructions are shown safely. */
@OnBothEngines
class SettingsTest extends CourseTestBase {
    @Test
    void weakChoicesGetWarnings() {
        assertThat(assign("").json().get("warnings").toString()).contains("3 x 3", "greedy", "practice");
    }

    @Test
    void instructionsAreMarkdownWithoutScripts() {
        assign("'instructions':'**Go** <script>x</script> [a](javascript:x)',");
        assertThat(judge.signedIn("ada").get("/courses/algo/assignments/hw").text())
                .contains("<strong>Go</strong> &lt;script&gt;")
                .doesNotContain("javascript:");
    }

    @Test
    void aMisspeltSettingIsRefused() {
        assign("");
        teacher.put(HW, json("{'dueat':'x'}")).expect(422);
    }

    @Test
    void instructionsThatRenderTooLargeAreRefusedAndStoredOnesStaySmall() {
        assign("");
        String table = MarkdownTest.table(1000, 900);
        assertThat(teacher.put(HW, Json.text(Map.of("instructions", table)))
                        .expect(422)
                        .at("/detail"))
                .contains("1 MiB");
        judge.execute("update assignment set instructions = '" + table + "', stamp = 1");
        assertThat(judge.signedIn("ada")
                        .get("/courses/algo/assignments/hw")
                        .expect(200)
                        .text())
                .contains("|a|a")
                .hasSizeLessThan(30_000);
        change("", "{'points':5}");
    }
}
