package stones.grader.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import stones.testcases.BadInputException;
import stones.testcases.Json;

/** A judge's API, as one token sees it. Whatever goes wrong is a {@link BadInputException} that is fit to show. */
public final class JudgeClient {
    /** The judge does not know the token, or the token may not do this. */
    public static final class NotAdmittedException extends BadInputException {
        NotAdmittedException(String message) {
            super(message);
        }
    }

    /** No judge answered, or it was too busy. The same request may well succeed later. */
    public static final class UnreachableException extends BadInputException {
        UnreachableException(String message) {
            super(message);
        }
    }

    /** Redirects are not followed, so the token goes to no other address. */
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();

    private final String judge;
    private final String token;
    private final String howToGetAToken;
    private final Duration patience;

    public JudgeClient(String judge, String token, String howToGetAToken, Duration patience) {
        this.judge = judge;
        this.token = token.strip();
        this.howToGetAToken = howToGetAToken;
        this.patience = patience;
        if (!this.token.matches("[!-~]+")) {
            throw new BadInputException("Set STONES_TOKEN to an API token. " + howToGetAToken);
        }
        request("");
    }

    /** The path is what follows /api/v1. */
    HttpRequest.Builder request(String path) {
        try {
            return HttpRequest.newBuilder(URI.create(judge + "/api/v1" + path))
                    .timeout(patience)
                    .header("Authorization", "Bearer " + token);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(judge + " is not a web address.");
        }
    }

    public JsonNode sendJson(String method, String path, Object body) throws InterruptedException {
        return send(request(path)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(Json.text(body))));
    }

    JsonNode send(HttpRequest.Builder request) throws InterruptedException {
        HttpResponse<String> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        } catch (IOException e) {
            throw new UnreachableException("The judge at " + judge + " did not answer ("
                    + requireNonNullElse(e.getMessage(), "no connection") + ").");
        }
        int status = response.statusCode();
        if (status == 204) {
            return Json.MAPPER.createObjectNode();
        }
        if (!response.headers().firstValue("Content-Type").orElse("").contains("json")) {
            throw new UnreachableException(
                    judge + " answered with status " + status + ", but not as a Stones Judge does. Check the address.");
        }
        if (status == 401) {
            throw new NotAdmittedException("The judge does not know the token in STONES_TOKEN. " + howToGetAToken);
        }
        JsonNode json = Json.parse(response.body(), JsonNode.class);
        if (status < 300) {
            return json;
        }
        String refusal = "The judge refused: " + json.path("detail").asText();
        throw status == 403
                ? new NotAdmittedException(refusal)
                : status >= 500 ? new UnreachableException(refusal) : new BadInputException(refusal);
    }
}
