package stones.web.suite;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

/** A stored suite is edited in a browser. */
class SuiteEditBrowserTest extends BrowserTestBase {
    @Test
    void aCaseIsMendedOnTheGridEditorByKeyboard() {
        admin.post("/api/v1/suites?name=week&practice=true", "[[2,0],[1,1]]").expect(201);
        signIn("admin");
        open("/practice/week/1");
        fill("answer", "(0,0) -> (0,1)");

        open("/suites/week");
        click("Edit 1");
        page.getByLabel("Columns", new Page.GetByLabelOptions().setExact(true)).fill("3");
        page.getByLabel("Stones in cell (0, 0)").focus();
        page.keyboard().type("4");
        shows("[role=status]", "8 stones on 6 cells. Take away 2 stones.");
        click("Save the case");
        shows("[role=alert]", "8 stones");
        inspect("edit-case");

        page.getByLabel("Stones in cell (0, 0)").focus();
        for (String key : List.of("ArrowDown", "0", "ArrowRight", "0")) {
            page.keyboard().press(key);
        }
        shows("[role=status]", "They match.");
        assertThat(page.locator("[name=grid]").inputValue()).isEqualTo("2 3\n4 0 1\n0 0 1\n");
        click("Save the case");
        shows(".tile", "4 moves");

        click("Open 1");
        settle();
        fill("answer", "4");
        click("Check");
        shows(".result", "Accepted");
        open("/practice/week/1");
        assertThat(page.locator("[name=answer]").inputValue()).isEmpty();
    }

    @Test
    void aSuiteIsReplacedStrengthenedAndMoved() {
        admin.post("/api/v1/courses", "{\"slug\":\"algo\",\"title\":\"Algorithms\"}")
                .expect(201);
        admin.post("/api/v1/suites?name=week", "[[2,0]]\n[[0,2]]").expect(201);
        signIn("admin");
        open("/suites/week");
        click("Replace the cases");
        fill("text", "[[1,1,0],[1,1,1],[1,2,1]]");
        click("Preview");
        shows("main", "This removes 1 case: 2.");
        inspect("replace-preview");
        click("Replace the cases");

        shows("[role=status]", "Stored 1 case.");
        page.getByText(Pattern.compile("Add the .*suggested grid")).click();
        shows("main", "catches every known wrong approach");

        click("Rename or move");
        page.selectOption("[name=course]", "algo");
        click("Continue");
        shows("main", "will see its grids and solutions: admin.");
        inspect("move-preview");
        click("Move the suite");
        shows(".eyebrow", "Suites of Algorithms");
    }
}
