package stones.web;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicReference;
import stones.web.http.HttpServer;

/** A real server on a real database, with a clock that the test sets. */
final class TestJudge implements AutoCloseable {
    static final String PASSWORD = "correct horse";

    final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2026-10-01T12:00:00Z"));
    final Client admin;
    final Client anyone = new Client(this::address, "");
    Services services;

    private final Path data;
    private HttpServer server;

    TestJudge(Path data) throws IOException {
        this.data = data;
        start();
        services.links.add("admin", "", true, null);
        admin = as("admin");
    }

    private void start() throws IOException {
        InstantSource source = now::get;
        services = new Services(data, source.withZone(ZoneOffset.UTC));
        server = services.serve("127.0.0.1", 0, services.routes());
    }

    void restart() throws IOException {
        close();
        start();
    }

    String address() {
        return server.address();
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
    public void close() {
        server.close();
        services.close();
    }
}
