package stones.web.suite.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

class LearnTest extends BrowserTestBase {
    /** The numbers, in all steps' pictures, on which a part of another arrow lies. */
    private static final String COVERED = """
            [...document.querySelectorAll('.stepper li')].flatMap((step, index) => {
                const wasHidden = step.hidden;
                step.hidden = false;
                const covered = [...step.querySelectorAll('text')].filter(text => {
                    const box = text.getBBox();
                    const points = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap(x => [1, 2, 3, 4, 5, 6, 7, 8, 9].map(y =>
                        new DOMPoint(box.x + box.width * x / 8, box.y + box.height * y / 10).matrixTransform(text.getCTM())));
                    return [...step.querySelectorAll('.carry :is(polyline, polygon, circle)')].some(shape => {
                        const toShape = shape.getCTM().inverse();
                        return shape.closest('.carry') !== text.closest('.carry') && points.some(point =>
                            shape[shape.matches('polyline') ? 'isPointInStroke' : 'isPointInFill'](point.matrixTransform(toShape)));
                    });
                });
                step.hidden = wasHidden;
                return covered.map(text => `${text.textContent} in step ${index + 1}`);
            })""";

    @Test
    void hintsComeOneAtATimeAndTheMethodsLeadToCode() {
        open("/learn");
        assertThat(page.getByText("Hint 2").isVisible()).isFalse();
        page.getByText("Hint 1").click();
        assertThat(page.getByText("Hint 2").isVisible()).isTrue();
        assertThat(page.getByText("Hint 3").isVisible()).isFalse();
        inspect("learn");
        page.getByText(Topic.GREEDY.title).click();
        for (Topic topic : Topic.values()) {
            shows("h1", topic.title);
            List<Step> steps = topic.run();
            assertThat((List<?>) page.evaluate(COVERED)).as(topic.title).isEmpty();
            for (int step = 0; step < 3; step++) {
                click("Next step");
            }
            shows(".stepper li:visible", steps.get(3).text());
            inspect("learn-" + topic.name());
            judge.anyone.get(topic.practicePath()).expect(200);
            click(topic.next().map(next -> "Next: " + next.title).orElse("Write it and test it"));
        }
        shows("h1", "Test your function");
    }
}
