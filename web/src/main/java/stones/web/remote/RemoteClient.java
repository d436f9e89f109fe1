package stones.web.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import stones.testcases.Json;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.web.limits.BusyException;

/** Makes every outgoing call. A call has a limit on its whole time and on its reply's size, and follows no redirect. */
public final class RemoteClient {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(15);
    private static final int MAX_BYTES = 16 * Limits.MIB;
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();

    /** The server is the origin that was called. */
    public record Response(String server, int status, HttpHeaders headers, String body) {
        public Response requireSuccess() {
            if (status / 100 != 2) {
                String words = Words.line(
                                body.substring(0, Math.min(body.length(), 10_000))
                                        .replaceAll("<[^<>]*>", " "),
                                200)
                        .strip();
                throw new RemoteException(
                        status, server + " answered with status " + status + (words.isEmpty() ? "." : ": " + words));
            }
            return this;
        }

        /** The content type is not looked at, because Moodle labels some JSON as HTML. */
        public JsonNode json() {
            try {
                return Json.MAPPER.readTree(requireSuccess().body);
            } catch (JsonProcessingException e) {
                throw new RemoteException(RemoteException.NO_REPLY, server + " did not answer with JSON.");
            }
        }
    }

    private RemoteClient() {}

    /** The JDK would refuse a bad token with a message that quotes it. */
    public static HttpRequest.Builder withToken(HttpRequest.Builder request, String token) {
        if (!token.matches("\\p{Graph}+")) {
            throw new RemoteException(RemoteException.NO_REPLY, "The other server gave a token that cannot be used.");
        }
        return request.setHeader("Authorization", "Bearer " + token);
    }

    /** Returns a reply of any status. */
    public static Response send(HttpRequest.Builder request) {
        return send(request, TIME_LIMIT);
    }

    static Response send(HttpRequest.Builder builder, Duration timeLimit) {
        // Canvas refuses a request that has no User-Agent.
        HttpRequest request = builder.setHeader("User-Agent", "Stones-Judge").build();
        String server = RemoteUrl.origin(
                RemoteUrl.parse("An address to call", request.uri().toString()));
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> call =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> {
                    part.ifPresent(body::writeBytes);
                    if (body.size() > MAX_BYTES) {
                        throw failure(server, "sent more than " + MAX_BYTES / Limits.MIB + " MiB");
                    }
                }));
        try {
            HttpResponse<Void> response = call.get(timeLimit.toMillis(), TimeUnit.MILLISECONDS);
            return new Response(server, response.statusCode(), response.headers(), body.toString(UTF_8));
        } catch (TimeoutException e) {
            throw failure(server, "did not answer in time");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RemoteException tooLarge
                    ? tooLarge
                    : failure(server, "cannot be reached (" + Words.line(String.valueOf(e.getCause()), 200) + ")");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusyException();
        } finally {
            call.cancel(true);
        }
    }

    private static RemoteException failure(String server, String what) {
        return new RemoteException(RemoteException.NO_REPLY, server + " " + what + ".");
    }
}
