package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

@OnBothEngines
class MetricsTest extends CourseTestBase {
    @Test
    void theDatabasesSizeFollowsWhatIsStored() {
        assign("");
        double before = judge.metric("stones_database_bytes");
        submit(ada, "a", "3").expect(201);
        judge.execute("update submission set answer = '"
                + new Random(1).longs(20_000).boxed().toList() + "'");
        assertThat(before).isGreaterThan(100_000);
        assertThat(judge.metric("stones_database_bytes") - before).isBetween(100_000.0, 2_000_000.0);
    }
}
