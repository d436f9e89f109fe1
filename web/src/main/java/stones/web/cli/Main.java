package stones.web.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import stones.grader.cli.Cli;
import stones.grader.cli.Terminal;

/** The entry point of {@code stones.jar}, which holds every command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        stones.grader.cli.Main.exitIfChecker(args);
        Terminal terminal = Terminal.system();
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("serve", () -> new ServeCommand(terminal));
        commands.put("user", () -> new UserCommand(terminal).withSubcommands());
        commands.put("backup", () -> new BackupCommand(terminal));
        commands.put("restore", () -> new RestoreCommand(terminal));
        stones.grader.cli.Main.exit(Cli.run(terminal, args, commands));
    }
}
