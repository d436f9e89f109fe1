package stones.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import stones.testcases.Json;
import stones.testcases.Words;

/** A script with a token, and a browser without JavaScript: it keeps cookies, and the last page's form token. */
public final class Client {
    private static final Pattern CSRF = Pattern.compile("name=\"csrf\" value=\"(\\w+)\"");
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Response(int status, byte[] bytes, HttpHeaders headers, String request) {
        public String text() {
            return new String(bytes, UTF_8);
        }

        public JsonNode json() {
            return Json.parse(text(), JsonNode.class);
        }

        public String at(String pointer) {
            return json().at(pointer).asText();
        }

        /** The files of a zip as text, by their paths. */
        public Map<String, String> unzipped() throws IOException {
            Map<String, String> files = new TreeMap<>();
            try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
                }
            }
            return files;
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }

        /** A refusal that says when to come back. */
        public Response expectLater(int wanted) {
            assertThat(expect(wanted).header("Retry-After")).matches("[1-9]\\d*");
            return this;
        }

        public Response expect(int wanted) {
            assertThat(status)
                    .as(() -> request + ": " + Words.line(text().replaceFirst("(?s)^.*<main", ""), 600))
                    .isEqualTo(wanted);
            return this;
        }
    }

    public String token;
    public String csrf = "";
    public final Map<String, String> cookies = new ConcurrentHashMap<>();
    private final Supplier<String> address;
    private boolean chunked;

    public Client(Supplier<String> address, String token) {
        this.address = address;
        this.token = token;
    }

    /** Returns a copy of this client that talks to the given judge. */
    public Client at(TestJudge other) {
        return copy(other::address);
    }

    /** A connection on which this has been sent, for a client that misbehaves. */
    public Socket open(String start) throws IOException {
        URI server = URI.create(address.get());
        Socket socket = new Socket(server.getHost(), server.getPort());
        socket.getOutputStream().write(start.getBytes(UTF_8));
        return socket;
    }

    /** Returns a copy of this client that sends its bodies in chunks, with no Content-Length. */
    public Client chunked() {
        Client copy = copy(address);
        copy.chunked = true;
        return copy;
    }

    private Client copy(Supplier<String> server) {
        Client copy = new Client(server, token);
        copy.cookies.putAll(cookies);
        copy.csrf = csrf;
        return copy;
    }

    public Response get(String path) {
        return send("GET", path, "");
    }

    public Response post(String path, String body, String... headers) {
        return send("POST", path, body, headers);
    }

    public Response put(String path, String body) {
        return send("PUT", path, body);
    }

    public Response form(String path, Object... namesAndValues) {
        StringBuilder body = new StringBuilder("csrf=" + csrf);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            body.append('&')
                    .append(namesAndValues[i])
                    .append('=')
                    .append(URLEncoder.encode(String.valueOf(namesAndValues[i + 1]), UTF_8));
        }
        return post(
                path,
                body.toString(),
                "Content-Type",
                "application/x-www-form-urlencoded",
                "Sec-Fetch-Site",
                "same-origin");
    }

    public Response follow(Response redirect) {
        return get(redirect.expect(303).header("Location"));
    }

    public Response upload(String path, String name, String content) {
        return upload(path, name, content.getBytes(UTF_8));
    }

    public Response upload(String path, String name, byte[] content) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(("--edge\r\nContent-Disposition: form-data; name=\"csrf\"\r\n\r\n" + csrf
                        + "\r\n--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + name
                        + "\"\r\n\r\n")
                .getBytes(UTF_8));
        body.writeBytes(content);
        body.writeBytes("\r\n--edge--\r\n".getBytes(UTF_8));
        return send("POST", path, body.toByteArray(), "Content-Type", "multipart/form-data; boundary=edge");
    }

    public Response send(String method, String path, String body, String... headers) {
        return send(method, path, body.getBytes(UTF_8), headers);
    }

    public Response send(String method, String path, byte[] body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(address.get()).resolve(path))
                .method(
                        method,
                        chunked
                                ? HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))
                                : HttpRequest.BodyPublishers.ofByteArray(body));
        if (headers.length > 0) {
            request.headers(headers);
        }
        request.header("Authorization", "Bearer " + token);
        request.header(
                "Cookie", cookies.entrySet().stream().map(Object::toString).collect(joining("; ")));
        HttpResponse<byte[]> reply = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
        for (String cookie : reply.headers().allValues("Set-Cookie")) {
            String[] parts = cookie.split("[=;]", 3);
            cookies.put(parts[0], parts[1]);
        }
        Response response = new Response(reply.statusCode(), reply.body(), reply.headers(), method + " " + path);
        CSRF.matcher(response.text()).results().findFirst().ifPresent(found -> csrf = found.group(1));
        OpenApi.check(method, reply.uri().getPath(), response);
        return response;
    }
}
