package stones.grader.batch;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import stones.grader.program.Judging;
import stones.testcases.Json;
import stones.testcases.Words;
import stones.testcases.write.CsvWriter;
import stones.testcases.write.TextTable;

/** The forms in which {@code judge} prints its results. */
public enum ProgramFormat {
    TEXT,
    JSON,
    JSONL,
    CSV;

    private static final int MAX_LINES_OF_HELP = 12;

    public void write(List<JudgedProgram> results, List<String> groups, long seed, Writer out) throws IOException {
        switch (this) {
            case TEXT -> text(results, groups, out);
            case JSON -> {
                ObjectNode json = Json.MAPPER.createObjectNode().put("seed", seed);
                results.stream().map(JudgedProgram::json).forEach(json.putArray("results")::add);
                out.append(Json.text(json)).append('\n');
            }
            case JSONL -> {
                for (JudgedProgram each : results) {
                    out.append(Json.text(each.json())).append('\n');
                }
            }
            case CSV -> CsvWriter.write(csv(bestOfEachStudent(results), groups), out);
        }
    }

    private static void text(List<JudgedProgram> results, List<String> groups, Writer out) throws IOException {
        TextTable table = new TextTable(
                row(List.of("program", "score"), groups, List.of()).toArray());
        for (JudgedProgram each : results) {
            List<String> verdicts = new ArrayList<>(Collections.nCopies(groups.size(), ""));
            Judging judging = each.judging();
            if (judging == null || judging.compileError() != null) {
                verdicts.set(0, judging == null ? "not judged" : "does not compile");
            } else {
                verdicts = judging.groups().stream()
                        .map(group ->
                                String.format(Locale.ROOT, "%s %.2f s", group.verdict(), group.cpuMillis() / 1000.0))
                        .toList();
            }
            table.add(row(List.of(name(each), each.scoreText()), verdicts, List.of())
                    .toArray());
        }
        table.print(out);
        for (JudgedProgram each :
                results.stream().filter(result -> !result.message().isEmpty()).toList()) {
            out.append("\n" + Words.line(name(each), 200) + ":\n");
            for (String line : each.message().lines().limit(MAX_LINES_OF_HELP).toList()) {
                out.append(("    " + Words.line(line, 400)).stripTrailing() + "\n");
            }
        }
        long full = results.stream().filter(JudgedProgram::hasFullMarks).count();
        out.append("\n" + full + " of " + Words.count(results.size(), "program") + " scored 100.\n");
    }

    private static String name(JudgedProgram result) {
        return (result.sent().place() instanceof Integer ? "line " : "")
                + result.sent().place();
    }

    private static List<JudgedProgram> bestOfEachStudent(List<JudgedProgram> results) {
        Comparator<JudgedProgram> byScore =
                Comparator.comparing(each -> requireNonNullElse(each.score(), BigDecimal.ONE.negate()));
        Map<String, JudgedProgram> best = new LinkedHashMap<>();
        results.forEach(each -> best.merge(
                each.sent().student().isEmpty() ? name(each) : each.sent().student(),
                each,
                BinaryOperator.maxBy(byScore)));
        return List.copyOf(best.values());
    }

    /** A download gets the layout that its own LMS imports. Canvas would take any further column for an assignment. */
    private static List<List<String>> csv(List<JudgedProgram> results, List<String> groups) {
        Set<Optional<LmsDownload.Lms>> origins = results.stream()
                .map(each -> each.sent().inLms().map(LmsDownload.Student::lms))
                .collect(toSet());
        Function<JudgedProgram, LmsDownload.Student> who =
                each -> each.sent().inLms().orElseThrow();
        if (origins.equals(Set.of(Optional.of(LmsDownload.Lms.CANVAS)))) {
            List<List<String>> rows = new ArrayList<>(table(
                    List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Program"),
                    results,
                    each -> List.of(who.apply(each).name(), who.apply(each).id(), "", "", "", each.scoreText())));
            rows.add(1, List.of("Points Possible", "", "", "", "", "100"));
            return rows;
        }
        if (origins.equals(Set.of(Optional.of(LmsDownload.Lms.MOODLE)))) {
            return table(
                    List.of("Identifier", "Full name", "Grade", "Last modified (grade)"),
                    results,
                    each -> List.of(
                            "Participant " + who.apply(each).id(),
                            who.apply(each).name(),
                            each.scoreText(),
                            ""));
        }
        return table(
                row(List.of("student", "score"), groups, List.of("program", "message")),
                results,
                each -> row(
                        List.of(each.sent().student(), each.scoreText()),
                        groups.stream().map(each::verdictOn).toList(),
                        List.of(each.sent().place().toString(), Words.line(each.message(), 400))));
    }

    private static List<List<String>> table(
            List<String> header, List<JudgedProgram> results, Function<JudgedProgram, List<String>> row) {
        return Stream.concat(Stream.of(header), results.stream().map(row)).toList();
    }

    private static List<String> row(List<String> first, List<String> ofGroups, List<String> last) {
        return Stream.of(first, ofGroups, last).flatMap(List::stream).toList();
    }
}
