package stones.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import stones.testcases.Json;

/** Another party's server. It is called localhost, so that a browser takes it for another site than the judge. */
public final class MockServer implements AutoCloseable {
    public record Call(String method, URI uri, com.sun.net.httpserver.Headers headers, String body) {
        public String header(String name) {
            return Objects.toString(headers.getFirst(name), "");
        }

        /** Those of the query and of a form. */
        public Map<String, String> fields() {
            return MockServer.fields(Objects.toString(uri.getRawQuery(), "")
                    + (header("Content-Type").contains("urlencoded") ? "&" + body : ""));
        }
    }

    public record Answer(int status, String body, String... headers) {
        public static Answer json(Object value) {
            return new Answer(200, Json.text(value), "Content-Type", "application/json");
        }

        public static Answer html(String body) {
            return new Answer(200, body, "Content-Type", "text/html; charset=utf-8");
        }
    }

    public interface Responder {
        Answer answer(Call call) throws Exception;
    }

    public final List<Call> calls = new CopyOnWriteArrayList<>();

    /** What the responder found wrong with the calls. Closing the server asserts that there was nothing. */
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    public MockServer(Responder responder) throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                send(exchange, answer(exchange, responder));
            }
        });
        server.start();
    }

    private Answer answer(HttpExchange exchange, Responder responder) throws IOException {
        Call call = new Call(
                exchange.getRequestMethod(),
                exchange.getRequestURI(),
                exchange.getRequestHeaders(),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        calls.add(call);
        try {
            return responder.answer(call);
        } catch (InterruptedException e) {
            return new Answer(503, "");
        } catch (Exception | AssertionError e) {
            faults.add(e);
            return new Answer(400, e.toString());
        }
    }

    private static void send(HttpExchange exchange, Answer answer) throws IOException {
        for (int i = 0; i < answer.headers.length; i += 2) {
            exchange.getResponseHeaders()
                    .add(
                            answer.headers[i],
                            new String(answer.headers[i + 1].getBytes(UTF_8), StandardCharsets.ISO_8859_1));
        }
        byte[] body = answer.body.getBytes(UTF_8);
        exchange.sendResponseHeaders(answer.status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }

    public String address() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    public static Map<String, String> fields(String encoded) {
        return Stream.of(encoded.split("&", -1))
                .filter(pair -> pair.contains("="))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        assertThat(faults).isEmpty();
    }
}
