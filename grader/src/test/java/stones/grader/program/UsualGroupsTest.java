package stones.grader.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Test;
import stones.grader.answer.Expect;
import stones.grader.language.Language;
import stones.reference.wrong.WrongApproach;

class UsualGroupsTest {
    /** The searches compute until their time is up, so the others run beside them on busy cores. */
    @Test
    void eachMethodPassesItsOwnGroupsInEveryLanguage() throws Exception {
        List<Group> groups = JudgeHelper.usualGroups(1);
        ExecutorService threads = Executors.newFixedThreadPool(Language.values().length + 2);
        try {
            Map<String, Future<Judging>> judgings = new LinkedHashMap<>();
            for (Method method : Method.values()) {
                for (Language language : Language.values()) {
                    String name = method.id() + "." + language.id();
                    judgings.put(
                            name,
                            threads.submit(() -> JudgeHelper.judge(
                                    language.id(),
                                    JudgeHelper.fixture(name),
                                    Expect.COUNT,
                                    ProgramRules.USUAL.memory(),
                                    groups)));
                }
            }
            for (Map.Entry<String, Future<Judging>> each : judgings.entrySet()) {
                assertLandsOnItsGroups(each.getKey(), each.getValue().get());
            }
        } catch (ExecutionException e) {
            ExceptionUtils.rethrow(e.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    private static void assertLandsOnItsGroups(String name, Judging judging) {
        boolean isSearch = name.startsWith("search");
        boolean isFlow = name.startsWith("flow");
        assertThat(judging.groups())
                .as("%s: %s", name, judging.withoutHiddenGrids())
                .map(Judging.GroupResult::passed)
                .containsExactly(true, !isSearch, isFlow);
        assertThat(judging.counterexample()).as(name).isNull();
        assertThat(judging.advice() == null ? null : judging.advice().method())
                .as(name)
                .isEqualTo(isFlow ? null : isSearch ? Method.BITMASK : Method.FLOW);
    }

    @Test
    void noKnownWrongApproachPassesAnyGroup() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 25); seed++) {
            for (Group group : JudgeHelper.usualGroups(seed)) {
                assertThat(Stream.of(WrongApproach.values()))
                        .as("%s with seed %d", group.name(), seed)
                        .noneMatch(approach -> approach.programs().stream()
                                .anyMatch(program -> group.cases().stream()
                                        .allMatch(each -> program.count(each.grid()) == each.optimum())));
            }
        }
    }

    @Test
    void theSeedDecidesTheGrids() {
        assertThat(JudgeHelper.usualGroups(7))
                .isEqualTo(JudgeHelper.usualGroups(7))
                .doesNotContainAnyElementsOf(JudgeHelper.usualGroups(8));
    }
}
