package stones.web.similarity;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import stones.grader.export.StarterPrograms;
import stones.web.assignment.SourceFile;
import stones.web.common.Secrets;

/** Finds source files that are the same, apart from their names and white space. */
final class SourceMatches {
    /** A larger group is listed as pairs with its first member only. */
    private static final int MAX_FULLY_PAIRED = 10;

    private final Set<String> everyones = Stream.concat(Stream.of(""), StarterPrograms.texts().stream())
            .map(SourceMatches::fingerprint)
            .collect(toSet());

    /** For each fingerprint, the name that each student gave to that file. */
    private final Map<String, Map<Long, String>> files = new LinkedHashMap<>();

    void add(long student, SourceFile file) {
        String fingerprint = fingerprint(file.text());
        if (!everyones.contains(fingerprint)) {
            files.computeIfAbsent(fingerprint, key -> new LinkedHashMap<>()).putIfAbsent(student, file.name());
        }
    }

    List<Match> matches() {
        List<Match> matches = new ArrayList<>();
        for (Map<Long, String> names : files.values()) {
            List<Long> group = List.copyOf(names.keySet());
            String others = group.size() > 2
                    ? " " + group.size() + " students sent this file, so it may be a handout or a public solution."
                    : "";
            for (int i = 0; i < (group.size() > MAX_FULLY_PAIRED ? 1 : group.size()); i++) {
                for (int j = i + 1; j < group.size(); j++) {
                    String reason = "Their source files " + names.get(group.get(i)) + " and " + names.get(group.get(j))
                            + " are identical, apart from any white space." + others;
                    matches.add(new Match(group.get(i), group.get(j), "", reason, null));
                }
            }
        }
        return matches;
    }

    private static String fingerprint(String text) {
        return Secrets.hash(text.replaceAll("\\s+", ""));
    }
}
