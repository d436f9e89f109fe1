package stones.web.similarity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import stones.testcases.Words;
import stones.web.assignment.PersonalGrids;

/** Finds students whose wrong counts are a classmate's right ones, more often than chance would have it. */
final class CountMatches {
    private static final double MAX_CHANCE = 0.001;

    record Count(long caseId, long moves) {}

    private final Map<Count, List<Long>> owners;
    private final long classmates;

    /** That one count is right for some given grid. The optima are not spread quite evenly, so it is taken twice. */
    private final double chanceOfOne;

    CountMatches(PersonalGrids recipe, List<SimilarityStore.OwnGrid> grids) {
        owners = grids.stream()
                .collect(groupingBy(
                        grid -> new Count(grid.caseId(), grid.optimum()),
                        Collectors.mapping(SimilarityStore.OwnGrid::ownerId, Collectors.toList())));
        classmates =
                grids.stream().map(SimilarityStore.OwnGrid::ownerId).distinct().count() - 1;
        chanceOfOne = 2.0 / (recipe.highest() - recipe.lowest() + 1);
    }

    List<Match> of(long student, Set<Count> wrongCounts, Map<Long, String> caseNames) {
        Map<Long, List<Long>> casesByClassmate = new TreeMap<>();
        if (isUnlikely(wrongCounts.size(), wrongCounts.size())) {
            for (Count count : wrongCounts) {
                owners.getOrDefault(count, List.of())
                        .forEach(owner -> casesByClassmate
                                .computeIfAbsent(owner, key -> new ArrayList<>())
                                .add(count.caseId));
            }
        }
        List<Match> matches = new ArrayList<>();
        casesByClassmate.forEach((classmate, cases) -> {
            if (isUnlikely(wrongCounts.size(), cases.size())) {
                String reason = "The first student's wrong counts for " + Words.count(cases.size(), "case")
                        + " are right for the second one's grids. Chance does that to fewer than one student in a thousand.";
                matches.add(new Match(
                        student, classmate, requireNonNull(caseNames.get(Collections.min(cases))), reason, null));
            }
        });
        return matches;
    }

    /** The chance that so many of the counts fit any one classmate is at most classmates * (sent choose fitting) * p^fitting. */
    private boolean isUnlikely(int sent, int fitting) {
        double bound = classmates;
        for (int i = 0; i < fitting; i++) {
            bound *= chanceOfOne * (sent - i) / (i + 1);
        }
        return bound <= MAX_CHANCE;
    }
}
