package stones.grader.cli;

import java.util.Map;

/** The entry point of {@code stones-grader.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(Terminal.system(), args, Map.of()));
    }
}
