package stones.testcases.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.Names;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;

/** The order and the labels of a folder of cases, which file names alone cannot always carry. */
public record SuiteIndex(List<Entry> cases) {
    public static final String FILE_NAME = "stones-index.json";

    public record Entry(String name, String label) {}

    /** Returns nothing if the file names already give the order and the labels. */
    public static Optional<SuiteIndex> of(Suite suite) {
        List<Case> cases = suite.cases();
        boolean plain = cases.stream().allMatch(each -> each.label().equals(each.name()))
                && IntStream.range(1, cases.size())
                        .allMatch(i -> Names.NATURAL_ORDER.compare(
                                        cases.get(i - 1).name(), cases.get(i).name())
                                < 0);
        return plain
                ? Optional.empty()
                : Optional.of(new SuiteIndex(cases.stream()
                        .map(each -> new Entry(each.name(), each.label()))
                        .toList()));
    }

    static SuiteIndex read(InputFile file) {
        try {
            SuiteIndex index = Json.MAPPER.readValue(Document.read(file).get(0).text(), SuiteIndex.class);
            if (index != null
                    && index.cases != null
                    && index.cases.stream().allMatch(e -> e != null && e.name != null && e.label != null)) {
                return index;
            }
        } catch (IOException e) {
            throw damaged();
        }
        throw damaged();
    }

    private static BadInputException damaged() {
        return new BadInputException("This list of the cases' order and labels is damaged. Delete it.");
    }

    /** Cases that the index does not list come last. */
    List<UnsolvedCase> arrange(List<UnsolvedCase> unsolvedCases) {
        Map<String, UnsolvedCase> byName = new LinkedHashMap<>();
        unsolvedCases.forEach(unsolved -> byName.put(unsolved.name(), unsolved));
        List<UnsolvedCase> arranged = new ArrayList<>();
        for (Entry entry : cases) {
            UnsolvedCase unsolved = byName.remove(entry.name);
            if (unsolved != null) {
                arranged.add(unsolved.named(entry.name, Words.line(entry.label, SuiteReader.MAX_LABEL + 3)));
            }
        }
        arranged.addAll(byName.values());
        return arranged;
    }
}
