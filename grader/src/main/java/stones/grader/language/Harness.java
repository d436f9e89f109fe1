package stones.grader.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Writes the program that calls a user's function in one language. It adds what the original problem's site supplies
 * unasked, and keeps the user's line numbers. The program reads a grid as a line of JSON, calls the function, and prints a
 * message: {@code returned} with the value, or {@code crashed}, which a traceback and its exit follow. At the start it says
 * {@code ready}, or {@code missing} if there is no function. A {@code note} for the user may come before that.
 */
public interface Harness {
    /** Starts a message, which runs to the end of its line. */
    String MARK = "\u001estones ";

    String FUNCTION_NAMES = "minimumMoves|minimum_moves";

    /** The first is empty if there is nothing to compile. */
    record Commands(List<String> compile, List<String> run) {}

    /** The names of the compiler or interpreter, the likeliest first. */
    List<String> programs();

    /** As a regular expression. */
    default String functionNames() {
        return FUNCTION_NAMES;
    }

    /** The text with its comments and strings blanked, so that a search finds only code, at the same offsets. */
    default String code(String text) {
        return Source.withoutCommentsAndStrings(text);
    }

    /** A function that returns 0, as the original problem's site offers it. */
    String starter();

    Commands write(Source source, Workspace workspace) throws IOException;

    /**
     * For a language whose optimised programs crash without naming a line.
     *
     * @param build makes a program that names it, or that answers a grid on which it crashes with the addresses of its frames
     * @param symbolizer prints {@code FILE:LINE} for each address that is added to it
     */
    record CrashTools(Commands build, List<String> symbolizer) {}

    /** It may be called only after {@link #write}, for the same workspace. */
    default Optional<CrashTools> crashTools(Workspace workspace) throws IOException {
        return Optional.empty();
    }

    /** Finds what a sandbox must show for this installed program to work. */
    Toolchain locate(Path program) throws IOException;

    /**
     * A command that runs once in a sandbox, and fills the workspace with what shortens every later compilation there. It
     * is empty if there is nothing to prepare.
     */
    default List<String> prepare(Workspace workspace) throws IOException {
        return List.of();
    }
}
