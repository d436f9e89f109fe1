package stones.web.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import stones.grader.replay.Numbering;
import stones.grader.replay.Replay;
import stones.grader.replay.Simulator;
import stones.grader.replay.WastedMoveFinder;
import stones.reference.Move;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;

/**
 * The next move, or the way back. Legal moves can turn a case into any grid of its size, so a hint that continued every
 * sequence would solve graded grids too. It continues only a sequence that is optimal so far.
 *
 * @param keep how many of the moves to keep, where the rest must be taken back
 */
public record Hint(
        String message, @Nullable Move next, @Nullable Long keep) {
    static Hint after(Case against, byte[] answer) {
        if (against.grid().cells() > WastedMoveFinder.MAX_CELLS || against.optimum() > Judge.MAX_MOVES) {
            return new Hint("This grid is too large for hints.", null, null);
        }
        Transcript transcript = Transcript.of(answer);
        if (transcript.unreadable() != null && !new String(answer, UTF_8).isBlank()) {
            return new Hint(
                    "Line " + transcript.unreadable().line() + " cannot be read. "
                            + transcript.unreadable().message(),
                    null,
                    null);
        }
        WastedMoveFinder waste = new WastedMoveFinder(against.grid(), against.optimum());
        Replay replay = new Replay(against.grid(), Numbering.FROM_ZERO, waste);
        transcript.playOn(replay);
        Simulator simulator = replay.simulator();
        OptionalLong wasted = waste.find();
        if (wasted.isPresent()) {
            return back(wasted.getAsLong(), "is wasted: after it, the shortest way is out of reach");
        }
        if (simulator.violation() != null) {
            return back(simulator.played() + 1, "breaks a rule");
        }
        List<Move> first = new ArrayList<>();
        FlowSolver.solve(simulator.position()).moves((fromRow, fromColumn, toRow, toColumn) -> {
            if (first.isEmpty()) {
                first.add(Move.of(fromRow, fromColumn, toRow, toColumn));
            }
        });
        if (first.isEmpty()) {
            return new Hint("The grid is solved, and no move is wasted.", null, null);
        }
        return new Hint(
                "Move a stone from " + first.get(0).from() + " to "
                        + first.get(0).to() + ".",
                first.get(0),
                null);
    }

    private static Hint back(long move, String why) {
        return new Hint("Move " + move + " " + why + ". Go back to it, and try another.", null, move - 1);
    }
}
