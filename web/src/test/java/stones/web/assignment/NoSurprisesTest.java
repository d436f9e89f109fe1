package stones.web.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;

/** Over random histories of changes, nothing comes out and no window shrinks unless that step's preview said so. */
class NoSurprisesTest extends CourseTestBase {
    private static final List<String> STUDENTS = List.of("ada", "bo", "cy");

    private record Step(String method, String path, String body) {}

    /** What one student has. A time that never comes is the greatest. */
    private record Seen(
            boolean present,
            boolean released,
            boolean solution,
            Instant opens,
            Instant due,
            Instant closes,
            int attempts) {
        boolean hasLessThan(Seen old) {
            return opens.isAfter(old.opens)
                    || due.isBefore(old.due)
                    || closes.isBefore(old.closes)
                    || attempts < old.attempts;
        }
    }

    private final Map<String, Client> clients = new HashMap<>();
    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void nothingComesOutOrShrinksUnsaid(int seed) {
        random = new Random(seed);
        join("algo", "cy", "student");
        STUDENTS.forEach(login -> clients.put(login, judge.as(login)));
        assign(DUE);
        submit(ada, "a", "4").expect(201);
        int released = 0;
        int shrunk = 0;
        Map<String, Seen> before = look();
        for (int round = 0; round < 100; round++) {
            if (random.nextInt(8) == 0) {
                judge.now.updateAndGet(now -> now.plus(Duration.ofHours(30)));
                before = look();
            }
            Step step = randomStep();
            String said = preview(step);
            assertThat(teacher.send(step.method, step.path, step.body).status())
                    .as(step.toString())
                    .isLessThan(500);
            Map<String, Seen> after = look();
            for (String login : STUDENTS) {
                Seen old = before.get(login);
                Seen now = after.get(login);
                String story = "round " + round + ", " + login + ", " + step;
                if (now.present && now.released && !old.released) {
                    released++;
                    assertThat(said).as(story).containsPattern("releases the results[^\"]*\\b" + login + "\\b");
                }
                if (old.present && now.solution && !old.solution) {
                    assertThat(said).as(story).containsAnyOf("solution", "opens the assignment");
                }
                if (now.present && now.hasLessThan(old)) {
                    shrunk++;
                    assertThat(said)
                            .as(story)
                            .containsPattern("(ends the assignment now|leaves less time)[^\"]*\\b" + login + "\\b");
                }
                if (step.path.contains("/members") || step.path.contains("/roster")) {
                    assertThat(now.released).as(story).isEqualTo(old.released);
                }
            }
            before = after;
        }
        assertThat(List.of(released, shrunk))
                .as("The history had both kinds of event")
                .allMatch(count -> count > 0);
    }

    /** Returns the warnings. Dropping one member has no preview, and so must change nothing here. */
    private String preview(Step step) {
        if (step.method.equals("DELETE") && step.path.contains("/members/")) {
            return "";
        }
        String path = step.path + (step.path.contains("?") ? "&" : "?") + "dryRun=true";
        return teacher.send(step.method, path, step.body)
                .json()
                .path("warnings")
                .toString();
    }

    private Step randomStep() {
        String login = pick("ada", "bo", "cy");
        String extension = pick("'dueAt':" + time(), "'closesAt':" + time(), "'extraAttempts':" + random.nextInt(3));
        return switch (random.nextInt(10)) {
            case 0 -> new Step("DELETE", COURSE + "/members/" + login, "");
            case 1 ->
                new Step("POST", COURSE + "/roster?drop=true", pick("ada\nbo\ncy", "ada\nbo\ncy", "ada\nbo", "cy"));
            case 2 -> new Step("PUT", HW + "/extensions/" + login, json("{" + extension + "}"));
            case 3 -> new Step("PUT", HW + "/extensions", json("{'logins':['ada','bo']," + extension + "}"));
            case 4 -> new Step("DELETE", HW + "/extensions/" + login, "");
            case 5 -> new Step("PUT", HW + "/release", "{\"released\":" + random.nextBoolean() + "}");
            case 6 ->
                new Step(
                        "PUT",
                        HW,
                        json(pick(
                                "{'release':'auto'}",
                                "{'release':'manual'}",
                                "{'feedback':'full'}",
                                "{'feedback':'receipt'}",
                                "{'attempts':1}",
                                "{'attempts':0}")));
            default ->
                new Step(
                        "PUT",
                        HW,
                        json(pick(
                                "{'opensAt':" + time() + "}",
                                "{'closesAt':" + time() + "}",
                                "{'opensAt':'2026-09-01T00:00','dueAt':" + time() + ",'closesAt':null}")));
        };
    }

    private String time() {
        return random.nextInt(8) == 0
                ? "null"
                : "'" + judge.now.get().plus(Duration.ofHours(random.nextInt(144) - 60)) + "'";
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private Map<String, Seen> look() {
        Map<String, Seen> seen = new HashMap<>();
        for (String login : STUDENTS) {
            JsonNode standing = teacher.get(HW + "/students/" + login + "?asStudent=true")
                    .expect(200)
                    .json();
            Client.Response cases = clients.get(login).get(HW + "/cases");
            JsonNode window = standing.get("window");
            Function<String, Instant> time =
                    name -> window.has(name) ? Instant.parse(window.get(name).asText()) : Instant.MAX;
            int attempts = window.get("attempts").asInt();
            seen.put(
                    login,
                    new Seen(
                            cases.status() != 404,
                            standing.get("released").asBoolean(),
                            cases.text().contains("optimum"),
                            time.apply("opensAt"),
                            time.apply("dueAt"),
                            time.apply("closesAt"),
                            attempts == 0 ? Integer.MAX_VALUE : attempts));
        }
        return seen;
    }
}
