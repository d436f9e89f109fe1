package stones.web.cli;

import java.io.IOException;
import java.time.Clock;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.cli.ExitCode;
import stones.grader.cli.Terminal;
import stones.testcases.BadInputException;
import stones.web.Services;
import stones.web.http.Refusal;
import stones.web.store.Database;
import stones.web.store.Location;

@Command(
        description = "Manages accounts, also while the server runs.",
        footer = {
            "",
            "Examples:",
            "  stones user add teacher --admin",
            "  stones user link teacher",
            "  TOKEN=$(stones user token teacher)"
        })
final class UserCommand {
    private UserCommand() {}

    static CommandLine of(Terminal terminal) {
        return new CommandLine(new UserCommand())
                .addSubcommand("add", new Add(terminal))
                .addSubcommand("link", new Link(terminal))
                .addSubcommand("token", new Token(terminal));
    }

    /** Each prints one secret, alone, so that a script can take it. */
    private abstract static class Action implements Callable<Integer> {
        private final Terminal terminal;

        @Parameters(paramLabel = "LOGIN", description = "Letter case does not matter.")
        String login = "";

        @Mixin
        private DataOption data = new DataOption();

        Action(Terminal terminal) {
            this.terminal = terminal;
        }

        abstract String secret(Services services);

        Database open(Location location) throws IOException {
            return Database.openExisting(location);
        }

        @Override
        public Integer call() throws IOException {
            try (Services services = new Services(open(data.location()), Clock.systemUTC())) {
                terminal.print(secret(services));
                return ExitCode.DONE;
            } catch (Refusal refusal) {
                throw new BadInputException(refusal.detail());
            }
        }
    }

    @Command(
            description = "Adds an account, and prints a one-time link that sets its password.",
            footer = {"", "Example:", "  stones user add teacher --admin"})
    private static final class Add extends Action {
        @Option(names = "--admin", description = "Make it an admin.")
        private boolean admin;

        Add(Terminal terminal) {
            super(terminal);
        }

        @Override
        Database open(Location location) throws IOException {
            return Database.open(location);
        }

        @Override
        String secret(Services services) {
            return services.address() + services.links.add(login, "", admin, null);
        }
    }

    @Command(
            description =
                    "Prints a new one-time link that sets the password. Using it revokes the account's sign-ins and tokens.",
            footer = {"", "Example:", "  stones user link teacher"})
    private static final class Link extends Action {
        Link(Terminal terminal) {
            super(terminal);
        }

        @Override
        String secret(Services services) {
            return services.address() + services.links.renew(login, null);
        }
    }

    @Command(
            description = "Prints a new API token.",
            footer = {"", "Example:", "  TOKEN=$(stones user token teacher)"})
    private static final class Token extends Action {
        Token(Terminal terminal) {
            super(terminal);
        }

        @Override
        String secret(Services services) {
            return services.credentials.newToken(login, "From the command line").secret();
        }
    }
}
