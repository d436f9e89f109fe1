package stones.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Takes measurements by turns, in an order that is reversed in every other round, so that a drift in speed favours none. */
record Turns(int warmUpRounds, int rounds) {
    /** Each measurement's results, without those of the warm-up. */
    <T> List<List<T>> results(List<Callable<T>> measurements) throws Exception {
        List<List<T>> results =
                measurements.stream().<List<T>>map(each -> new ArrayList<>()).toList();
        for (int round = 0; round < warmUpRounds + rounds; round++) {
            for (int turn = 0; turn < measurements.size(); turn++) {
                int next = round % 2 == 0 ? turn : measurements.size() - 1 - turn;
                results.get(next).add(measurements.get(next).call());
            }
        }
        return results.stream()
                .map(each -> each.subList(warmUpRounds, each.size()))
                .toList();
    }

    List<Double> medians(List<Callable<Double>> measurements) throws Exception {
        return results(measurements).stream().map(Programs::median).toList();
    }

    Pair medians(Callable<Double> ours, Callable<Double> theirs) throws Exception {
        List<Double> both = medians(List.of(ours, theirs));
        return new Pair(both.get(0), both.get(1));
    }
}
