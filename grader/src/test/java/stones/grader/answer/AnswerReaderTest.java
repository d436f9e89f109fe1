package stones.grader.answer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static stones.grader.GradingHelper.FIRST_EXAMPLE;
import static stones.grader.GradingHelper.GRADER;
import static stones.grader.GradingHelper.grade;
import static stones.grader.GradingHelper.solved;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.replay.Numbering;
import stones.reference.Grid;
import stones.reference.Move;
import stones.testcases.Json;

class AnswerReaderTest {
    private static final Path SAMPLES = Path.of("src/test/resources");

    @TestFactory
    Stream<DynamicTest> gradesTheSampleAnswers() throws IOException {
        return Files.readAllLines(SAMPLES.resolve("answers.jsonl")).stream()
                .map(line -> Json.parse(line, JsonNode.class))
                .map(sample -> dynamicTest(sample.get("about").asText(), () -> {
                    Grader grader = new Grader(
                            Expect.named(sample.path("expect").asText("either")),
                            FeedbackPolicy.EVERYTHING,
                            sample.path("oneBased").asBoolean() ? Numbering.FROM_ONE : Numbering.FROM_ZERO);
                    byte[] answer = sample.get("answer")
                            .asText()
                            .getBytes(sample.has("encoding") ? StandardCharsets.UTF_16LE : UTF_8);
                    JsonNode got = Json.parse(
                            Json.text(grader.grade(
                                    solved(Json.parse(sample.get("grid").toString(), Grid.class)), answer)),
                            JsonNode.class);
                    assertThat(got.get("message").asText())
                            .contains(sample.path("says").asText());
                    sample.get("want")
                            .properties()
                            .forEach(field -> assertThat(got.get(field.getKey()))
                                    .as("%s: %s", sample.get("about"), got)
                                    .isEqualTo(field.getValue()));
                }));
    }

    @Test
    void gradesTheExamplesInTheDocs() throws IOException {
        List<MatchResult> examples = Pattern.compile("(?s)```answer (\\w+)\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/answers.md")))
                .results()
                .toList();
        assertThat(examples)
                .hasSizeGreaterThan(5)
                .allSatisfy(example -> assertThat(
                                grade(FIRST_EXAMPLE, example.group(2)).verdict())
                        .hasToString(example.group(1)));
    }

    /** In notations.txt, $REST is the first example's second and third move. */
    @TestFactory
    Stream<DynamicTest> readsEachNotationInTheTable() throws IOException {
        return Files.readAllLines(SAMPLES.resolve("notations.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> dynamicTest(line, () -> {
                    String[] parts = line.split(" <- ", 2);
                    Feedback feedback =
                            grade(FIRST_EXAMPLE, parts[1].translateEscapes().replace("$REST", "\n2 2 1 2\n1 2 0 2"));
                    assertThat(feedback.verdict() + (feedback.line() == null ? "" : ":" + feedback.line()))
                            .as("%s: %s", line, feedback.message())
                            .isEqualTo(parts[0]);
                }));
    }

    @Test
    void anySequenceSurvivesEveryNotation() throws IOException {
        List<List<String>> notations = List.of(
                List.of("", "%d %d %d %d", "\n", ""),
                List.of("r1;c1;r2;c2\r\n", "%d;%d;%d;%d", "\r\n", "\r\n"),
                List.of("to_col,to_row,from_col,from_row\n", "%4$d,%3$d,%2$d,%1$d", "\n", ""),
                List.of("", "%1$d,%2$d,%5$s", "\n", ""),
                List.of("", "(%d,%d) -> (%d,%d)", ", ", ""),
                List.of("", "- Move one stone from cell (%d, %d) to cell (%d, %d) cost = 1", "\n", ""),
                List.of("[", "[%d,%d,%d,%d]", ",", "]"),
                List.of("[", "((%d, %d), (%d, %d))", ",\n ", "]"),
                List.of("{\"moves\":[", "{\"to\":[%3$d,%4$d],\"from\":[%1$d,%2$d]}", ",", "]}"));
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            List<Move> moves = new ArrayList<>();
            List<Object[]> parts = new ArrayList<>();
            for (int left = 1 + random.nextInt(round % 10 == 0 ? 3000 : 9); left > 0; left--) {
                int row = random.nextInt(1200) - 5;
                int column = random.nextInt(120) - 5;
                Direction way = Direction.values()[random.nextInt(4)];
                moves.add(Move.of(row, column, row + way.rows(), column + way.columns()));
                parts.add(new Object[] {row, column, row + way.rows(), column + way.columns(), way});
            }
            for (List<String> notation : notations) {
                String text = parts.stream()
                        .map(move -> String.format(Locale.ROOT, notation.get(1), move))
                        .collect(joining(notation.get(2), notation.get(0), notation.get(3)));
                List<Move> read = new ArrayList<>();
                AnswerReader.read(
                        new ByteArrayInputStream(text.getBytes(round % 2 == 0 ? UTF_8 : StandardCharsets.UTF_16)),
                        Expect.SEQUENCE,
                        (a, b, c, d) -> read.add(Move.of(a, b, c, d)));
                assertThat(read).as("%s", notation).isEqualTo(moves);
            }
        }
    }

    @Test
    void anyBytesGiveAVerdict() throws IOException {
        List<String> samples = Files.readAllLines(SAMPLES.resolve("notations.txt"));
        String syntaxCharacters = "[]{}(),;:\"\n ->.#0123456789R";
        Random random = new Random(2);
        for (int round = Integer.getInteger("mutations", 20_000); round > 0; round--) {
            StringBuilder text = new StringBuilder(samples.get(random.nextInt(samples.size()))
                    .replaceFirst(".*? <- ", "")
                    .translateEscapes());
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(
                        at,
                        at + random.nextInt(3),
                        String.valueOf(syntaxCharacters.charAt(random.nextInt(syntaxCharacters.length()))));
            }
            byte[] bytes = text.toString().getBytes(UTF_8);
            if (round % 10 == 0) {
                random.nextBytes(bytes);
            }
            assertThatCode(() -> assertThat(GRADER.grade(FIRST_EXAMPLE, bytes).message())
                            .doesNotContainPattern("\\p{Cc}"))
                    .as("%s", text)
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void pointsAtTheSpotAfterManyPlainLines() {
        Feedback feedback = grade(FIRST_EXAMPLE, "2 1 2 2\n".repeat(5000) + "\n2 1 2 ?");
        assertThat(List.of(feedback.line(), feedback.column())).containsExactly(5002L, 7L);
    }

    @Test
    void aJoinerPastedIntoAnAnswerIsHarmless() {
        assertThat(grade(FIRST_EXAMPLE, "\u200c2 1\u200d 2 2\n2 2 u\u200cp\u200d\n(1,2) \u2192\u200d (0,2)\u200c")
                        .accepted())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void readsADashThatComesAfterMegabytesOfAscii(String charset) throws IOException {
        String answer = "# a long comment\n".repeat(100_000) + "(2,1) \u2013> (2,2) -> (1,2) -> (0,2)";
        assertThat(GRADER.grade(FIRST_EXAMPLE, answer.getBytes(charset)).accepted())
                .isTrue();
    }

    @Test
    void anEncodingThatJavaLacksIsAVerdict() {
        byte[] answer = {0, 0, (byte) 0xff, (byte) 0xfe, 0, 0, '3', 0};
        assertThat(GRADER.grade(FIRST_EXAMPLE, answer).message()).contains("Save it as UTF-8");
    }
}
