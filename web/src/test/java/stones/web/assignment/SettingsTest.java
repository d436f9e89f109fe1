package stones.web.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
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
}
