package stones.web.assignment.correction;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** An instructor can fix or void a case. */
@OnBothEngines
class CaseCorrectionTest extends CourseTestBase {
    private static final String FIXED = "'grid':[[1,3,0],[1,0,0],[1,0,3]]";

    private void spendTheOnlyAttempts() {
        assign("'attempts':1,");
        submit(ada, "a", "3").expect(201);
        submit(bo, "a", "4").expect(201);
    }

    @Test
    void aPreviewNamesWhoWouldLoseCreditAndChangesNothing() {
        spendTheOnlyAttempts();
        assertThat(change("/cases/a?dryRun=true", "{" + FIXED + ",'keepCredit':false}")
                        .json()
                        .get("changes"))
                .hasToString(json("[{'login':'ada','name':'Ada Test','before':50,'after':0}]"));
        assertThat(ada.get(HW + "/cases").at("/cases/0/revision")).isEqualTo("1");
    }

    @Test
    void aCorrectedGridKeepsCreditAndReturnsAttempts() {
        spendTheOnlyAttempts();
        assertThat(change("/cases/a", "{" + FIXED + ",'reason':'A slip'}")
                        .json()
                        .get("changes"))
                .isEmpty();
        bo.post(HW + "/cases/a/submissions?revision=1", "3").expect(409);
        bo.post(HW + "/cases/a/submissions?revision=2", "4").expect(201);
        assertThat(grades()).containsExactly("50", "50");
        assertThat(ada.get(HW + "/standing").at("/changes/0/summary")).contains("Corrected the grid of a", "A slip");
    }

    @Test
    void aCaseThatWasJustShownIsShownAsCorrected() {
        assign("");
        teacher = judge.signedIn("teacher");
        String page = "/courses/algo/assignments/hw/corrections/a";
        assertThat(teacher.get(page).text()).contains("Void the case");
        change("/cases/a?dryRun=true", "{'voided':true}");
        assertThat(teacher.get(page).text()).contains("Void the case");
        change("/cases/a", "{'voided':true}");
        assertThat(teacher.get(page).text()).contains("Restore the case");
    }

    @Test
    void voidingLowersNoGradeAndLeavesAtLeastOneCase() {
        assign("");
        submit(ada, "a", "3").expect(201);
        submit(bo, "b", "1275").expect(201);
        change("/cases/a", "{'voided':true}");
        assertThat(grades()).containsExactly("50", "100");
        submit(bo, "a", "3").expect(409);
        teacher.put(HW + "/cases/b", json("{'voided':true}")).expect(409);
    }
}
