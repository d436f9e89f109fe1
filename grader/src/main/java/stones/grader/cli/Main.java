package stones.grader.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import stones.grader.checker.Checker;

/** The entry point of {@code stones-grader.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        exitIfChecker(args);
        exit(Cli.run(Terminal.system(), args, Map.of()));
    }

    /** Runs the checker without picocli, because its host dictates its arguments and its exit codes. */
    public static void exitIfChecker(String[] args) {
        List<String> all = Arrays.asList(args);
        if (args.length > 0 && args[0].equals("checker") && !all.contains("--help") && !all.contains("-h")) {
            exit(Checker.run(all.subList(1, args.length)));
        }
    }

    /**
     * Our wrapper scripts set an offset, so that they can tell our exit codes from the 1 of a JVM that failed to start.
     */
    public static void exit(int code) {
        System.exit(code + Integer.getInteger("stones.exitOffset", 0));
    }
}
