package stones.testcases.read;

import java.util.List;

/** The usual names of a case's parts, as JSON keys and as table headers, the most trusted first. */
final class Keys {
    static final List<String> GRID =
            List.of("grid", "inputgrid", "input", "board", "matrix", "stones", "in", "args", "stdin", "inputdata");
    static final List<String> EXPECTED = List.of(
            "expected",
            "expectedoutput",
            "expectedanswer",
            "expectedresult",
            "expectedmoves",
            "expectedvalue",
            "want",
            "optimum",
            "answer",
            "ans",
            "output",
            "out",
            "stdout",
            "result",
            "minimummoves",
            "minmoves",
            "moves");
    static final List<String> NAME =
            List.of("name", "casename", "testname", "title", "label", "case", "test", "testcase", "id");
    static final List<String> REMARK = List.of(
            "",
            "no",
            "nr",
            "index",
            "note",
            "notes",
            "comment",
            "comments",
            "remark",
            "remarks",
            "description",
            "difficulty",
            "points");
    static final List<String> CASES = List.of("cases", "tests", "testcases", "examples", "grids");

    private Keys() {}
}
