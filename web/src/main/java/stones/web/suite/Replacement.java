package stones.web.suite;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import stones.testcases.Case;
import stones.testcases.Words;

/**
 * What is lost when a suite's cases are replaced by others.
 *
 * @param removed the names that the new cases lack
 * @param changed the names of the cases that get another grid or label
 */
public record Replacement(StoredSuite suite, List<String> removed, List<String> changed) {
    private static final int MAX_NAMED = 20;

    static Replacement of(StoredSuite suite, List<Case> before, List<Case> after) {
        Map<String, Case> byName = after.stream().collect(toMap(Case::name, each -> each));
        List<String> removed = new ArrayList<>();
        List<String> changed = new ArrayList<>();
        for (Case old : before) {
            Case next = byName.get(old.name());
            if (next == null) {
                removed.add(old.name());
            } else if (!next.grid().equals(old.grid()) || !next.label().equals(old.label())) {
                changed.add(old.name());
            }
        }
        return new Replacement(suite, removed, changed);
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!removed.isEmpty()) {
            warnings.add("This removes " + list(removed));
        }
        if (!changed.isEmpty()) {
            warnings.add("This overwrites the grid or label of " + list(changed));
        }
        if (suite.practice()) {
            warnings.add(
                    "The suite stays open for practice, so anyone can see the new cases and their solutions at once.");
        }
        return warnings;
    }

    private static String list(List<String> names) {
        String more = names.size() > MAX_NAMED ? " and " + Words.number(names.size() - MAX_NAMED) + " more" : "";
        return Words.count(names.size(), "case") + ": "
                + names.stream().limit(MAX_NAMED).collect(joining(", ")) + more + ".";
    }
}
