package stones.web.cli;

import ch.qos.logback.classic.LoggerContext;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import stones.grader.cli.ExitCode;
import stones.grader.cli.Terminal;
import stones.grader.language.Language;
import stones.grader.program.ProgramJudge;
import stones.grader.sandbox.SandboxException;
import stones.grader.worker.Worker;
import stones.testcases.BadInputException;
import stones.testcases.Words;
import stones.web.Application;
import stones.web.Demo;
import stones.web.account.mail.MailServer;
import stones.web.account.oidc.OidcSettings;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.remote.RemoteUrl;
import stones.web.db.Database;
import stones.web.db.DatabaseEngine;
import stones.web.db.TemporaryDatabase;
import stones.web.http.server.HttpServer;
import stones.web.http.server.Listener;
import stones.web.http.server.Site;
import stones.web.submission.StorageLimit;

@Command(
        description = "Starts the judge. Until there is an admin, it prints a one-time link that creates one.",
        footer = {
            "",
            "Examples:",
            "  stones serve",
            "  stones serve --demo",
            "  stones serve --port 9000 --host 0.0.0.0 --data /var/lib/stones",
            "  stones serve --url https://cs.example.edu/stones --trusted-proxy 127.0.0.1"
        })
final class ServeCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(ServeCommand.class);

    private final Terminal terminal;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "Or STONES_PORT. Default: 8080. 0 takes any free port.")
    private @Nullable String port;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "Or STONES_HOST. Default: 127.0.0.1, which only this machine can reach.")
    private @Nullable String host;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Where people reach the judge through a proxy, with any path, or STONES_URL.")
    private @Nullable String url;

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESSES",
            description =
                    "The addresses or ranges, separated by commas, whose X-Forwarded headers are believed, or STONES_TRUSTED_PROXY.")
    private @Nullable String proxies;

    @Option(
            names = "--student-storage",
            paramLabel = "MIB",
            description =
                    "How many MiB one student may store for one assignment, or STONES_STUDENT_STORAGE. Default: 256.")
    private @Nullable String studentStorage;

    @Option(
            names = "--workers",
            paramLabel = "N",
            description =
                    "How many programs to judge at once on this machine, in a sandbox, or STONES_WORKERS. Default: 0, and 1 with --demo where the sandbox works.")
    private @Nullable String workers;

    @Option(
            names = "--smtp",
            paramLabel = "URL",
            description =
                    "The mail server for invitations and forgotten passwords, as smtp://HOST or smtps://USER:PASSWORD@HOST, or STONES_SMTP. The demo sends no mail.")
    private @Nullable String smtp;

    @Option(
            names = "--mail-from",
            paramLabel = "ADDRESS",
            description = "The sender of that mail, or STONES_MAIL_FROM.")
    private @Nullable String mailFrom;

    @Option(
            names = "--oidc-issuer",
            paramLabel = "URL",
            description = "The campus's OpenID Connect provider, or STONES_OIDC_ISSUER.")
    private @Nullable String oidcIssuer;

    @Option(
            names = "--oidc-client-id",
            paramLabel = "ID",
            description =
                    "The judge's ID there, or STONES_OIDC_CLIENT_ID. Its secret goes in STONES_OIDC_CLIENT_SECRET.")
    private @Nullable String oidcClientId;

    @Option(
            names = "--oidc-login-claim",
            paramLabel = "CLAIM",
            description = "The claim that holds the login which rosters name, or STONES_OIDC_LOGIN_CLAIM.")
    private @Nullable String oidcLoginClaim;

    @Option(
            names = "--oidc-domain",
            paramLabel = "DOMAIN",
            description =
                    "Only people of this domain may sign in, and it is cut off their login. Or STONES_OIDC_DOMAIN.")
    private @Nullable String oidcDomain;

    @Option(
            names = "--oidc-scope",
            paramLabel = "SCOPES",
            description =
                    "Scopes to ask for besides openid, profile and email, separated by commas, or STONES_OIDC_SCOPE.")
    private @Nullable String oidcScope;

    @Option(
            names = "--demo",
            description =
                    "Start a throw-away course with invented students, and print links to enter it. The data folder is not touched.")
    private boolean demo;

    @Mixin
    private DataOption data = new DataOption();

    private record Running(Application application, HttpServer server) {}

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Listener listener = listener();
        String asked = Environment.setting(workers, "STONES_WORKERS", "");
        int jobs = jobs(asked.isEmpty() ? (demo ? "1" : "0") : asked);
        Optional<ProgramJudge> judge = jobs == 0 ? Optional.empty() : judge(!asked.isEmpty());
        Running running = demo ? serveDemo(listener) : serve(listener);
        if (judge.isPresent()) {
            running.application.startWorker(judge.get(), List.of(Language.values()), jobs);
        }
        terminal.out().flush();
        running.server.join();
        return ExitCode.DONE;
    }

    private static int jobs(String number) {
        if (!number.matches("\\d{1,3}") || Integer.parseInt(number) > Worker.MAX_JOBS) {
            throw new BadInputException(
                    "The workers are a number up to " + Worker.MAX_JOBS + ", not " + Words.quote(number) + ".");
        }
        return Integer.parseInt(number);
    }

    /** Tries the sandbox before anything is served. The demo does without one. */
    private Optional<ProgramJudge> judge(boolean isRequired) throws IOException, InterruptedException {
        try {
            return Optional.of(new ProgramJudge(guard -> {}));
        } catch (SandboxException e) {
            if (isRequired) {
                throw e;
            }
            terminal.warn("The demo's programs will wait for a worker. " + e.getMessage());
            return Optional.empty();
        }
    }

    private Listener listener() {
        String number = Environment.setting(port, "STONES_PORT", "8080");
        if (!number.matches("\\d{1,5}") || Integer.parseInt(number) > 65_535) {
            throw new BadInputException("The port is a number up to 65535, not " + Words.quote(number) + ".");
        }
        List<String> trusted = Environment.list(proxies, "STONES_TRUSTED_PROXY");
        Site site = new Site(Environment.setting(url, "STONES_URL", ""), trusted);
        return new Listener(Environment.setting(host, "STONES_HOST", "127.0.0.1"), Integer.parseInt(number), site);
    }

    private StorageLimit storageLimit() {
        String number = Environment.setting(
                studentStorage, "STONES_STUDENT_STORAGE", String.valueOf(StorageLimit.DEFAULT.mebibytes()));
        if (!number.matches("[1-9]\\d{0,6}")) {
            throw new BadInputException(
                    "The storage for a student is a number of MiB from 1 to 9999999, not " + Words.quote(number) + ".");
        }
        return new StorageLimit(Integer.parseInt(number));
    }

    private Optional<OidcSettings> oidc() {
        String issuer = Environment.setting(oidcIssuer, "STONES_OIDC_ISSUER", "");
        String clientId = Environment.setting(oidcClientId, "STONES_OIDC_CLIENT_ID", "");
        Optional<String> loginClaim = Optional.of(Environment.setting(oidcLoginClaim, "STONES_OIDC_LOGIN_CLAIM", ""))
                .filter(claim -> !claim.isBlank());
        Optional<String> domain = Optional.of(Environment.setting(oidcDomain, "STONES_OIDC_DOMAIN", ""))
                .filter(text -> !text.isBlank());
        List<String> scopes = Environment.list(oidcScope, "STONES_OIDC_SCOPE");
        if (issuer.isBlank() && clientId.isBlank() && loginClaim.isEmpty() && domain.isEmpty() && scopes.isEmpty()) {
            return Optional.empty();
        }
        if (issuer.isBlank() || clientId.isBlank()) {
            throw new BadInputException("Campus sign-in needs both --oidc-issuer and --oidc-client-id.");
        }
        try {
            return Optional.of(new OidcSettings(
                    RemoteUrl.parse("--oidc-issuer", issuer),
                    clientId,
                    Environment.get("STONES_OIDC_CLIENT_SECRET"),
                    loginClaim,
                    domain,
                    scopes));
        } catch (Refusal e) {
            throw new BadInputException(e.getMessage());
        }
    }

    private Optional<MailServer> mailServer(Listener listener) {
        String server = Environment.setting(smtp, "STONES_SMTP", "");
        String from = Environment.setting(mailFrom, "STONES_MAIL_FROM", "");
        if (server.isEmpty() && from.isEmpty()) {
            return Optional.empty();
        }
        if (server.isEmpty() || from.isEmpty()) {
            throw new BadInputException("Mail needs both --smtp and --mail-from.");
        }
        boolean hidesItsAddress = listener.host().matches("0\\.0\\.0\\.0|::")
                || !Environment.list(proxies, "STONES_TRUSTED_PROXY").isEmpty();
        if (hidesItsAddress && Environment.setting(url, "STONES_URL", "").isEmpty()) {
            throw new BadInputException("Mail needs --url here, since the links in it start with that address.");
        }
        return Optional.of(MailServer.at(server, from));
    }

    private Running serve(Listener listener) throws IOException {
        Optional<OidcSettings> oidc = oidc();
        Optional<MailServer> mail = mailServer(listener);
        StorageLimit storageLimit = storageLimit();
        DatabaseEngine engine = data.engine();
        Application application =
                new Application(Database.openToServe(engine), Clock.systemUTC(), storageLimit, oidc, mail);
        HttpServer server = start(application, listener);
        Optional<String> setup = application.account.accounts.newSetupLink();
        if (setup.isPresent()) {
            terminal.print("Create the admin with this one-time link: " + server.url() + setup.get());
        }
        terminal.out().flush();
        LOG.info("Serving {}", engine);
        return new Running(application, server);
    }

    private Running serveDemo(Listener listener) throws IOException {
        Demo course = new Demo(Database.open(new TemporaryDatabase().engine()));
        HttpServer server = start(course.application(), listener);
        for (Map.Entry<String, Caller> link : course.links().entrySet()) {
            String who = link.getValue().admin() ? "the instructor" : "a student";
            terminal.print("Enter as " + who + ": " + server.url() + link.getKey());
        }
        return new Running(course.application(), server);
    }

    private HttpServer start(Application application, Listener listener) throws IOException {
        HttpServer server = application.serve(listener);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, application)));
        String local = server.url().equals(server.address()) ? "" : " and listens at " + server.address();
        terminal.print("Stones Judge is at " + server.url() + local);
        return server;
    }

    private static void stop(HttpServer server, Application application) {
        try (application) {
            LOG.info("Stopping, once the requests in flight are finished");
            server.close();
        } catch (IOException e) {
            LOG.error("The database was not closed", e);
        }
        ((LoggerContext) LoggerFactory.getILoggerFactory()).stop();
    }
}
