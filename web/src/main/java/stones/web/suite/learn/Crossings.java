package stones.web.suite.learn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import stones.reference.Cell;
import stones.testcases.Words;

/** How many stones have crossed each side of a cell. A flow's arrows and its words both come from here, so they agree. */
final class Crossings {
    private record Side(Cell from, Cell to) {}

    /** Each side is here in both directions, with opposite signs. */
    private final Map<Side, Integer> stones = new LinkedHashMap<>();

    /** Negative if stones have crossed the other way. */
    int between(Cell from, Cell to) {
        return stones.getOrDefault(new Side(from, to), 0);
    }

    void add(Cell from, Cell to, int count) {
        stones.merge(new Side(from, to), count, Integer::sum);
        stones.merge(new Side(to, from), -count, Integer::sum);
    }

    List<Step.Arrow> arrows() {
        return stones.entrySet().stream()
                .filter(side -> side.getValue() > 0)
                .map(side -> new Step.Arrow(side.getKey().from, side.getKey().to, side.getValue()))
                .toList();
    }

    Crossings copy() {
        Crossings copy = new Crossings();
        copy.stones.putAll(stones);
        return copy;
    }

    /** Names every arrow that has grown or shrunk, in sentences that each start with a space. */
    String changesSince(Crossings before) {
        return sentence(" It sends ", beyond(before), " from ")
                + sentence(" It takes back ", before.beyond(this), " that went from ");
    }

    private List<Step.Arrow> beyond(Crossings other) {
        List<Step.Arrow> more = new ArrayList<>();
        for (Step.Arrow arrow : arrows()) {
            int count = arrow.label() - Math.max(0, other.between(arrow.from(), arrow.to()));
            if (count > 0) {
                more.add(new Step.Arrow(arrow.from(), arrow.to(), count));
            }
        }
        return more;
    }

    private static String sentence(String start, List<Step.Arrow> arrows, String from) {
        return arrows.isEmpty()
                ? ""
                : arrows.stream()
                        .map(arrow -> Words.count(arrow.label(), "stone") + from + arrow.from() + " to " + arrow.to())
                        .collect(Collectors.joining(", ", start, "."));
    }
}
