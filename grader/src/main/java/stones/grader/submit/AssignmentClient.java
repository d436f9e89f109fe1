package stones.grader.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stones.reference.Grid;
import stones.testcases.BadInputException;
import stones.testcases.Json;

/** One assignment on a judge, as a student's token sees it. */
public final class AssignmentClient {
    private static final Pattern PAGE =
            Pattern.compile("(https?://[^?#\\s]+?)(?:/api/v1)?(/courses/[\\w-]+/assignments/[\\w-]+)([/?#].*)?");

    /** Redirects are not followed, so the token goes to no other address. */
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();

    private final String judge;
    private final String api;
    private final String token;

    /** A case with the caller's grid. The attempts left are null if there is no limit. */
    public record GradedCase(
            String name, int revision, Grid grid, @Nullable Integer attemptsLeft) {}

    public AssignmentClient(String pageUrl, String token) {
        Matcher page = PAGE.matcher(pageUrl);
        if (!page.matches()) {
            throw new BadInputException(
                    "Give the address of the assignment's page, like https://judge.example.edu/courses/algo/assignments/hw1");
        }
        judge = page.group(1);
        api = judge + "/api/v1" + page.group(2);
        this.token = token.strip();
        if (!this.token.matches("[!-~]+")) {
            throw new BadInputException("Set STONES_TOKEN to an API token. You can make one at " + judge + "/account");
        }
    }

    public JsonNode settings() throws InterruptedException {
        return send(request("").GET());
    }

    /** The caller's window, and what lateness would cost now. */
    public JsonNode standing() throws InterruptedException {
        return send(request("/standing").GET());
    }

    public List<GradedCase> cases() throws InterruptedException {
        List<GradedCase> cases = new ArrayList<>();
        for (JsonNode each : send(request("/cases").GET()).path("cases")) {
            Integer left =
                    each.hasNonNull("attemptsLeft") ? each.get("attemptsLeft").asInt() : null;
            cases.add(new GradedCase(
                    each.path("name").asText(),
                    each.path("revision").asInt(),
                    Json.MAPPER.convertValue(each.path("grid"), Grid.class),
                    left));
        }
        return cases;
    }

    public JsonNode upload(byte[] zip, boolean dryRun) throws InterruptedException {
        return send(request("/submissions?dryRun=" + dryRun)
                .header("Content-Type", "application/zip")
                .POST(HttpRequest.BodyPublishers.ofByteArray(zip)));
    }

    private HttpRequest.Builder request(String path) {
        try {
            return HttpRequest.newBuilder(URI.create(api + path))
                    .timeout(Duration.ofMinutes(5))
                    .header("Authorization", "Bearer " + token);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(judge + " is not a web address.");
        }
    }

    private JsonNode send(HttpRequest.Builder request) throws InterruptedException {
        HttpResponse<String> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
        } catch (IOException e) {
            throw new BadInputException("The judge at " + judge + " did not answer ("
                    + Objects.requireNonNullElse(e.getMessage(), "no connection")
                    + "). Trying again is safe, since an unchanged answer uses no attempt.");
        }
        if (!response.headers().firstValue("Content-Type").orElse("").contains("json")) {
            throw new BadInputException(judge + " answered with status " + response.statusCode()
                    + ", but not as a Stones Judge does. Check the address.");
        }
        if (response.statusCode() == 401) {
            throw new BadInputException("The judge does not know the token in STONES_TOKEN. You can make a new one at "
                    + judge + "/account");
        }
        JsonNode json = Json.parse(response.body(), JsonNode.class);
        if (response.statusCode() >= 300) {
            throw new BadInputException(
                    "The judge refused: " + json.path("detail").asText());
        }
        return json;
    }
}
