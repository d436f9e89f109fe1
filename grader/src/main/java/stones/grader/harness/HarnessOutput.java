package stones.grader.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import stones.grader.language.Harness;
import stones.testcases.Limits;
import stones.testcases.Words;

/** Splits what a harness prints into its own messages and the function's prints, in bounded memory. */
final class HarnessOutput {

    static final String TOO_LONG = "too long";

    /** Java's deepest trace, of 1,024 frames, fits in this. */
    private static final int KEPT_CHARACTERS = 100_000;

    private final Reader reader;
    private final long most;
    private final char[] buffer = new char[8192];
    private final StringBuilder printed = new StringBuilder();
    private int position;
    private int end;

    /** The most counts what is printed for one message. */
    HarnessOutput(InputStream in, long most) {
        this.most = most;
        reader = new InputStreamReader(in, UTF_8);
    }

    /** Returns nothing once the output has ended. */
    Optional<String> nextMessage() {
        printed.setLength(0);
        long count = 0;
        for (int c = read(); c >= 0; c = read()) {
            if (++count > most) {
                return Optional.of(TOO_LONG);
            }
            printed.append((char) c);
            int start = printed.length() - Harness.MARK.length();
            if (c == ' ' && start >= 0 && printed.indexOf(Harness.MARK, start) == start) {
                printed.setLength(start);
                return restOfLine();
            }
            if (printed.length() > 2 * KEPT_CHARACTERS) {
                printed.replace(0, KEPT_CHARACTERS, "...");
            }
        }
        return Optional.empty();
    }

    /** What came before the last message, or before the end. Lines that repeat, as in an endless recursion, are counted. */
    String printed() {
        List<String> lines = new ArrayList<>();
        List<String> all = printed.toString()
                .replaceFirst("^\\R+", "")
                .stripTrailing()
                .lines()
                .toList();
        for (int first = 0, next = 0; first < all.size(); first = next) {
            while (next < all.size() && all.get(next).equals(all.get(first))) {
                next++;
            }
            lines.addAll(
                    next - first <= 3
                            ? all.subList(first, next)
                            : List.of(
                                    all.get(first),
                                    "[The line above comes " + Words.count(next - first, "time") + ".]"));
        }
        return String.join("\n", lines);
    }

    private Optional<String> restOfLine() {
        StringBuilder line = new StringBuilder();
        for (int c = read(); c != '\n'; c = read()) {
            if (c < 0) {
                return Optional.empty();
            }
            if (line.append((char) c).length() > Math.min(most, Limits.FILE_BYTES)) {
                return Optional.of(TOO_LONG);
            }
        }
        return Optional.of(line.toString().strip());
    }

    private int read() {
        if (position == end) {
            try {
                end = Math.max(0, reader.read(buffer));
            } catch (IOException closedByKilling) {
                end = 0;
            }
            position = 0;
        }
        return position < end ? buffer[position++] : -1;
    }
}
