package stones.web.testing;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.grader.language.Language;
import stones.testcases.Case;
import stones.testcases.read.BundledSuite;
import stones.web.Application;
import stones.web.Demo;
import stones.web.account.NewAccount;
import stones.web.account.mail.MailServer;
import stones.web.account.oidc.OidcSettings;
import stones.web.common.limits.WorkPermit;
import stones.web.common.limits.WorkSize;
import stones.web.db.Backups;
import stones.web.db.Database;
import stones.web.db.DatabaseEngine;
import stones.web.http.server.HttpServer;
import stones.web.http.server.Listener;
import stones.web.http.server.Site;
import stones.web.submission.StorageLimit;
import stones.web.suite.BundledSuites;

/**
 * A real server on a real database, with a clock that the test sets. Whatever a test needs from the inside of the
 * server for its set-up, it gets from this class.
 */
public final class TestJudge implements AutoCloseable {
    public static final String PASSWORD = "correct horse";

    /** A hash carries its own costs, and this one of the password has the lowest. */
    private static final String QUICK_HASH =
            "$argon2id$v=19$m=8,t=1,p=1$AAAAAAAAAAAAAAAAAAAAAA$8jCjveL9purNVvxZWhjl0nULgTWD4Roxh/u/NFFSew0";

    private static final Site DIRECT = new Site("", List.of());

    /** The demo's server. The links sign a visitor in as its instructor and as one of its students, in that order. */
    public static final class DemoServer implements AutoCloseable {
        public final List<String> links;
        private final Application application;
        private final HttpServer server;

        public DemoServer(Path folder) throws IOException {
            Demo demo = new Demo(Database.open(DatabaseEngine.inFolder(folder)));
            application = demo.application();
            server = application.serve(new Listener("127.0.0.1", 0, DIRECT));
            links = List.copyOf(demo.links().keySet());
        }

        public String address() {
            return server.address();
        }

        @Override
        public void close() throws IOException {
            server.close();
            application.close();
        }
    }

    public final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2026-10-01T12:00:00Z"));
    /** Every time that the judge has read from that clock. */
    final Set<Instant> timesRead = ConcurrentHashMap.newKeySet();

    public final Client admin;
    public final Client anyone = new Client(this::address, "");
    public final String database;

    private Application application;
    private Site site = DIRECT;
    private StorageLimit storageLimit = StorageLimit.DEFAULT;
    private Optional<OidcSettings> oidc = Optional.empty();
    private Optional<MailServer> smtp = Optional.empty();
    private HttpServer server;
    private volatile Jar.Server process;

    /** The database is a JDBC URL. It gets an admin if it has none. */
    public TestJudge(String database) throws IOException {
        this.database = database;
        start();
        if (query("select 1 from account where login = 'admin'").isEmpty()) {
            application.account.accounts.add(new NewAccount("admin", "", true), null);
        }
        admin = as("admin");
    }

    /** For a database that has an admin with this token. */
    TestJudge(String database, String adminToken) throws IOException {
        this.database = database;
        start();
        admin = new Client(this::address, adminToken);
    }

    private void start() throws IOException {
        InstantSource source = () -> {
            Instant time = now.get();
            timesRead.add(time);
            return time;
        };
        application = new Application(
                Database.openToServe(DatabaseEngine.atUrl(database)),
                source.withZone(ZoneOffset.UTC),
                storageLimit,
                oidc,
                smtp);
        server = application.serve(new Listener("127.0.0.1", 0, site));
    }

    public void restart() throws IOException {
        close();
        start();
    }

    public void restartWithStudentStorage(int mebibytes) throws IOException {
        storageLimit = new StorageLimit(mebibytes);
        restart();
    }

    public void restartWithMail(String url) throws IOException {
        smtp = Optional.of(MailServer.at(url, "judge@example.edu"));
        restart();
    }

    /** The claim may be null. */
    public void restartWithCampusSignIn(String issuer, String loginClaim) throws IOException {
        restartWithCampusSignIn(issuer, loginClaim, null);
    }

    public void restartWithCampusSignIn(String issuer, String loginClaim, String domain, String... scopes)
            throws IOException {
        oidc = Optional.of(new OidcSettings(
                URI.create(issuer),
                "stones",
                Optional.of("client secret"),
                Optional.ofNullable(loginClaim),
                Optional.ofNullable(domain),
                List.of(scopes)));
        restart();
    }

    /** Restarts with the settings for a proxy. The public URL may be empty. */
    public void restartBehindProxy(String url, String... trustedProxies) throws IOException {
        site = new Site(url, List.of(trustedProxies));
        restart();
    }

    /** Serves the same database from the finished jar instead, on the real clock. One that is running is killed. */
    public Jar.Server launch(String... javaFlags) throws IOException {
        close();
        process = Jar.serve(List.of(javaFlags), "--db", database);
        return process;
    }

    public String address() {
        return process != null ? process.address : server.address();
    }

    /** Returns a client with a new API token. */
    public Client as(String login) {
        return new Client(
                this::address,
                application.account.credentials.newToken(login, "test").secret());
    }

    /** Returns a client whose token has this scope. */
    public Client scoped(String scope) {
        return new Client(
                this::address,
                application
                        .account
                        .credentials
                        .newToken("admin", "test", scope, Optional.empty())
                        .secret());
    }

    /** The value of a metric that has no labels, as Prometheus reads it. */
    public double metric(String name) {
        return admin.get("/metrics")
                .expect(200)
                .text()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    /** Starts a real worker beside the server. It ends with the server. */
    public void startWorker(Language... languages) throws IOException, InterruptedException {
        application.startWorker(Sandboxes.judge(), List.of(languages), 2);
    }

    /** Returns a client with a sign-in cookie and a new token. The person's password is now {@link #PASSWORD}. */
    public Client signedIn(String login) {
        execute("update account set password_hash = '" + QUICK_HASH + "' where login = '" + login + "'");
        Client client = new Client(this::address, "");
        client.get("/sign-in").expect(200);
        client.form("/sign-in", "login", login, "password", PASSWORD).expect(303);
        client.token = as(login).token;
        if (login.equals("admin")) {
            admin.token = client.token;
        }
        client.get("/account").expect(200);
        return client;
    }

    /** Returns the path of a new link that creates the first admin, unless an admin has a password already. */
    public Optional<String> setupLink() {
        return application.account.accounts.newSetupLink();
    }

    /** Returns the path of a new link that sets this person's password. */
    public String activationLink(String login) {
        return application.account.accounts.newLink(login, null);
    }

    public void countSecondForSlowClients() {
        server.countSecondForSlowClients();
    }

    public int clearCampusIdentities(String login, boolean dryRun) {
        return application.account.campusIdentities.clear(Optional.ofNullable(login), dryRun);
    }

    /** Lists every route in the form {@code GET /courses/{course}}. */
    public List<String> routes() {
        return Stream.concat(
                        application.routes.all().stream().map(Object::toString), Stream.of(HttpServer.ASSETS_ROUTE))
                .toList();
    }

    /** Returns the first column of each row, as text. */
    public List<String> query(String sql) {
        return Databases.query(database, sql);
    }

    /** Background work may add statements of its own, so this is the least of several tries. */
    public long statementsFor(Runnable request) {
        return IntStream.range(0, 5)
                .mapToLong(i -> {
                    long before = application.database.statementsRun();
                    request.run();
                    return application.database.statementsRun() - before;
                })
                .min()
                .orElseThrow();
    }

    /** Changes the database in a way that no request can. */
    public void execute(String sql) {
        Databases.execute(database, sql);
    }

    /** Takes every permit for large work and queues for one more. The result gives them all back. */
    public Runnable occupyLargeWork() throws InterruptedException {
        CompletableFuture<Void> release = new CompletableFuture<>();
        while (waitingForLargeWork() == 0) {
            CompletableFuture<Void> entered = new CompletableFuture<>();
            new Thread(() -> {
                        try (WorkPermit permit = application.limiter.newPermit()) {
                            permit.reserve(300_001);
                            entered.complete(null);
                            release.join();
                        }
                    })
                    .start();
            while (!entered.isDone() && waitingForLargeWork() == 0) {
                Thread.sleep(5);
            }
        }
        return () -> release.complete(null);
    }

    /** Counts the threads that wait for a permit for large work. */
    public int waitingForLargeWork() {
        return application.limiter.waiting(WorkSize.LARGE);
    }

    public static void migrate(String database) throws IOException {
        Database.open(DatabaseEngine.atUrl(database)).close();
    }

    public static void backUp(String database, Path file) throws IOException {
        Backups.write(DatabaseEngine.atUrl(database), file);
    }

    public static void restore(byte[] backup, String database) throws IOException {
        Backups.restore(new ByteArrayInputStream(backup), DatabaseEngine.atUrl(database));
    }

    public static List<Case> bundledCases(BundledSuite suite) {
        return BundledSuites.get(suite).cases();
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            process.close();
        } else {
            server.close();
            application.close();
        }
    }
}
