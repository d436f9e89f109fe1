package stones.grader.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.testcases.BadInputException;
import stones.testcases.Json;

/** One assignment on a judge, as a student's token sees it. */
public final class AssignmentClient {
    private static final Pattern PAGE =
            Pattern.compile("(https?://[^?#\\s]+?)(?:/api/v1)?(/courses/[\\w-]+/assignments/[\\w-]+)([/?#].*)?");

    private final JudgeClient judge;
    private final String path;
    private final String address;

    /** A case with the caller's grid. The attempts left are null if there is no limit. */
    public record GradedCase(
            String name,
            int revision,
            Grid grid,
            Expect expect,
            @Nullable Integer attemptsLeft) {}

    public AssignmentClient(String pageUrl, String token) {
        Matcher page = PAGE.matcher(pageUrl);
        if (!page.matches()) {
            throw new BadInputException(
                    "Give the address of the assignment's page, like https://judge.example.edu/courses/algo/assignments/hw1");
        }
        address = page.group(1);
        path = page.group(2);
        judge = new JudgeClient(address, token, "You can make one at " + address + "/account", Duration.ofMinutes(5));
    }

    /** The whole address of a page of the judge. */
    public String url(String page) {
        return address + page;
    }

    public String urlOfProgram(long id) {
        return url(path + "/programs/" + id);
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
                    Expect.named(each.path("expect").asText(Expect.EITHER.id())),
                    left));
        }
        return cases;
    }

    public JsonNode upload(byte[] zip, boolean dryRun) throws InterruptedException {
        return send(request("/submissions?dryRun=" + dryRun)
                .header("Content-Type", "application/zip")
                .POST(HttpRequest.BodyPublishers.ofByteArray(zip)));
    }

    /** The same key is never stored twice. */
    public JsonNode sendProgram(String fileName, byte[] source, String key) throws InterruptedException {
        String boundary = UUID.randomUUID().toString();
        String start = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\""
                + fileName.replaceAll("[\"\\\\\\p{Cc}]", "_") + "\"\r\n\r\n";
        List<byte[]> parts = List.of(start.getBytes(UTF_8), source, ("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
        return send(request("/programs")
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .header("Idempotency-Key", key)
                .POST(HttpRequest.BodyPublishers.ofByteArrays(parts)));
    }

    public JsonNode program(long id) throws InterruptedException {
        return send(request("/programs/" + id).GET());
    }

    /** The caller's programs, and the attempts that are left. */
    public JsonNode programs() throws InterruptedException {
        return send(request("/programs?limit=1").GET());
    }

    private HttpRequest.Builder request(String below) {
        return judge.request(path + below);
    }

    private JsonNode send(HttpRequest.Builder request) throws InterruptedException {
        try {
            return judge.send(request);
        } catch (JudgeClient.UnreachableException e) {
            throw new JudgeClient.UnreachableException(
                    e.getMessage() + " Trying again is safe, since what has not changed uses no attempt.");
        }
    }
}
