package stones.grader.batch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import stones.testcases.Problem;

/** One result for each case, in order, student by student. The problems are files that could not be used. */
public record Results(String suite, List<Result> results, List<Problem> problems) {
    public long accepted() {
        return results.stream().filter(Result::accepted).count();
    }

    public long total() {
        return results.size();
    }

    Map<String, Results> byStudent() {
        return results.stream()
                .collect(Collectors.groupingBy(
                        Result::student,
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), own -> new Results(suite, own, List.of()))));
    }
}
