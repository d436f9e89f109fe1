package stones.grader;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import stones.reference.proof.Solution;

/** Streams a solution's moves as text or as JSON, without ever holding them. */
public final class SolutionWriter {
    private SolutionWriter() {}

    /** Writes a line {@code r c r' c'} for each move. */
    public static void lines(Solution solution, Appendable out) throws IOException {
        each(solution, (a, b, c, d) -> out.append(a + " " + b + " " + c + " " + d + "\n"));
    }

    /** Writes the fields {@code moves} and {@code certificate}, if they are asked for, into an open JSON object. */
    public static void fields(Solution solution, boolean moves, boolean certificate, JsonGenerator json)
            throws IOException {
        if (moves) {
            json.writeArrayFieldStart("moves");
            each(solution, (a, b, c, d) -> json.writeArray(new int[] {a, b, c, d}, 0, 4));
            json.writeEndArray();
        }
        if (certificate) {
            json.writeObjectField("certificate", solution.heights());
        }
    }

    private interface MoveWriter {
        void write(int fromRow, int fromColumn, int toRow, int toColumn) throws IOException;
    }

    private static void each(Solution solution, MoveWriter writer) throws IOException {
        try {
            solution.moves((fromRow, fromColumn, toRow, toColumn) -> {
                try {
                    writer.write(fromRow, fromColumn, toRow, toColumn);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
