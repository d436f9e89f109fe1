package stones.web.cli;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.cli.ExitCode;
import stones.grader.cli.Terminal;
import stones.testcases.BadInputException;
import stones.testcases.Words;
import stones.web.Application;
import stones.web.account.Credential;
import stones.web.account.NewAccount;
import stones.web.common.Refusal;
import stones.web.db.Database;
import stones.web.db.DatabaseEngine;

@Command(
        description = "Manages accounts, also while the server runs.",
        footer = {
            "",
            "Examples:",
            "  stones user add teacher --admin",
            "  stones user link teacher",
            "  TOKEN=$(stones user token teacher)"
        })
record UserCommand(Terminal terminal) {
    CommandLine withSubcommands() {
        return new CommandLine(this)
                .addSubcommand("add", new Add())
                .addSubcommand("link", new Link())
                .addSubcommand("token", new Token())
                .addSubcommand("clear-campus", new ClearCampus());
    }

    private abstract class Action implements Callable<Integer> {
        @Mixin
        private DataOption data = new DataOption();

        abstract String run(Application application);

        Database open(DatabaseEngine engine) throws IOException {
            return Database.openExisting(engine);
        }

        @Override
        public Integer call() throws IOException {
            try (Application application = new Application(open(data.engine()), Clock.systemUTC())) {
                terminal.print(run(application));
                return ExitCode.DONE;
            } catch (Refusal refusal) {
                throw new BadInputException(refusal.getMessage());
            }
        }
    }

    /** Each prints one secret, alone, so that a script can take it. */
    private abstract class SecretAction extends Action {
        @Parameters(paramLabel = "LOGIN", description = "Letter case does not matter.")
        String login = "";
    }

    @Command(
            description = "Adds an account, and prints a one-time link that sets its password.",
            footer = {"", "Example:", "  stones user add teacher --admin"})
    private final class Add extends SecretAction {
        @Option(names = "--admin", description = "Make it an admin.")
        private boolean admin;

        @Override
        Database open(DatabaseEngine engine) throws IOException {
            return Database.open(engine);
        }

        @Override
        String run(Application application) {
            return application.address() + application.account.accounts.add(new NewAccount(login, "", admin), null);
        }
    }

    @Command(
            description =
                    "Prints a new one-time link that sets the password. Using it revokes the account's sign-ins and tokens.",
            footer = {"", "Example:", "  stones user link teacher"})
    private final class Link extends SecretAction {
        @Override
        String run(Application application) {
            return application.address() + application.account.accounts.newLink(login, null);
        }
    }

    @Command(
            description = "Prints a new API token.",
            footer = {"", "Example:", "  TOKEN=$(stones user token teacher)"})
    private final class Token extends SecretAction {
        @Option(
                names = "--scope",
                paramLabel = "SCOPE",
                description = "worker or metrics. The token can then do nothing else. It needs an admin's account.")
        private String scope = "";

        @Option(names = "--days", paramLabel = "N", description = "Let it expire after so many days (default: never).")
        private @Nullable Integer days;

        @Override
        String run(Application application) {
            if (days != null && (days < 1 || days > Credential.MAX_DAYS)) {
                throw new BadInputException(
                        "--days is a number from 1 to " + Credential.MAX_DAYS + ", not " + days + ".");
            }
            return application
                    .account
                    .credentials
                    .newToken(
                            login,
                            "From the command line",
                            scope,
                            Optional.ofNullable(days).map(Duration::ofDays))
                    .secret();
        }
    }

    @Command(
            description =
                    "Forgets who is who at the campus's provider, as is needed after a change of client ID. Accounts and work stay.",
            footer = {"", "Example:", "  stones user clear-campus --confirm"})
    private final class ClearCampus extends Action {
        @Parameters(paramLabel = "LOGIN", arity = "0..1", description = "Only this account. Default: all.")
        private @Nullable String login;

        @Option(names = "--confirm", description = "Do it. Without this, it only says what it would do.")
        private boolean confirm;

        @Override
        String run(Application application) {
            int count = application.account.campusIdentities.clear(Optional.ofNullable(login), !confirm);
            return (confirm ? "Cleared" : "With --confirm, this clears") + " the campus identities of "
                    + Words.count(count, "account")
                    + ". At the next sign-in, each person takes the account that --oidc-login-claim names, or else gets a new one.";
        }
    }
}
