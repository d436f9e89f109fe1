package stones.web;

import java.io.IOException;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import stones.web.http.HttpServer;
import stones.web.http.Listener;
import stones.web.http.Site;
import stones.web.store.Database;
import stones.web.store.Location;

/** A real server on a real database, with a clock that the test sets. */
final class TestJudge implements AutoCloseable {
    static final Site DIRECT = new Site("", List.of());
    static final String PASSWORD = "correct horse";

    final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2026-10-01T12:00:00Z"));
    final Client admin;
    final Client anyone = new Client(this::address, "");
    Services services;

    final String database;
    private Site site = DIRECT;
    private HttpServer server;
    private volatile Jar.Server process;

    /** The database is a JDBC URL. It gets an admin if it has none. */
    TestJudge(String database) throws IOException {
        this.database = database;
        start();
        if (!services.database.read(sql -> sql.exists("select 1 from account where login = 'admin'"))) {
            services.links.add("admin", "", true, null);
        }
        admin = as("admin");
    }

    private void start() throws IOException {
        InstantSource source = now::get;
        services = new Services(Database.openToServe(Location.url(database)), source.withZone(ZoneOffset.UTC));
        server = services.serve(new Listener("127.0.0.1", 0, site), services.routes());
    }

    void restart() throws IOException {
        close();
        start();
    }

    void restart(Site moved) throws IOException {
        site = moved;
        restart();
    }

    /** Serves the same database from the finished jar instead, on the real clock. One that is running is killed. */
    Jar.Server launch(String... javaFlags) throws IOException {
        close();
        process = Jar.serve(List.of(javaFlags), "--db", database);
        return process;
    }

    String address() {
        return process != null ? process.address : server.address();
    }

    /** With an API token. */
    Client as(String login) {
        return new Client(
                this::address, services.credentials.newToken(login, "test").secret());
    }

    /** With a sign-in cookie, and then a token, since a link revokes the earlier ones. */
    Client signedIn(String login) {
        Client client = new Client(this::address, "");
        String link = services.links.renew(login, null);
        client.get(link).expect(200);
        client.form(link, "password", PASSWORD).expect(303);
        client.token = as(login).token;
        if (login.equals("admin")) {
            admin.token = client.token;
        }
        client.get("/account").expect(200);
        return client;
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            process.close();
        } else {
            server.close();
            services.close();
        }
    }
}
