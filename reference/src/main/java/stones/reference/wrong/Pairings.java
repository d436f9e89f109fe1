package stones.reference.wrong;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import stones.reference.Cell;

/** Ways to pair spare stones with empty cells. Each returns the moves that its pairing takes. */
final class Pairings {
    private Pairings() {}

    /** Each chooser in turn takes the nearest partner that is left, the earliest on a tie. */
    static long nearestInTurn(List<Cell> choosers, List<Cell> partners) {
        return inOrder(choosers, choicesInTurn(choosers, partners));
    }

    /** The partner that each chooser takes. */
    static List<Cell> choicesInTurn(List<Cell> choosers, List<Cell> partners) {
        List<Cell> left = new ArrayList<>(partners);
        List<Cell> chosen = new ArrayList<>();
        for (Cell chooser : choosers) {
            chosen.add(left.remove(nearest(chooser, left)));
        }
        return chosen;
    }

    static long closestPairFirst(List<Cell> choosers, List<Cell> partners) {
        List<Cell> left = new ArrayList<>(partners);
        List<Cell> waiting = choosers;
        long moves = 0;
        // There is one pass for each distance that occurs, shortest first.
        for (int shortest = 1; !waiting.isEmpty(); ) {
            List<Cell> unpaired = new ArrayList<>();
            int next = Integer.MAX_VALUE;
            for (Cell chooser : waiting) {
                int partner = nearest(chooser, left);
                int distance = chooser.distanceTo(left.get(partner));
                if (distance == shortest) {
                    left.remove(partner);
                    moves += distance;
                } else {
                    unpaired.add(chooser);
                    next = Math.min(next, distance);
                }
            }
            waiting = unpaired;
            shortest = next;
        }
        return moves;
    }

    static long inOrder(List<Cell> one, List<Cell> other) {
        return IntStream.range(0, one.size())
                .mapToLong(i -> one.get(i).distanceTo(other.get(i)))
                .sum();
    }

    static long nearestWithoutRunningOut(List<Cell> choosers, List<Cell> partners) {
        return choosers.stream()
                .mapToLong(chooser -> chooser.distanceTo(partners.get(nearest(chooser, partners))))
                .sum();
    }

    private static int nearest(Cell chooser, List<Cell> partners) {
        int best = 0;
        int shortest = Integer.MAX_VALUE;
        for (int i = 0; i < partners.size(); i++) {
            int distance = chooser.distanceTo(partners.get(i));
            if (distance < shortest) {
                shortest = distance;
                best = i;
            }
        }
        return best;
    }
}
