package stones.web.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import stones.testcases.Json;

/**
 * What a judge tells its users about all that it stores, and the tokens with which to ask again.
 *
 * @param texts by the login and the path, with a space between
 */
public record Replies(Map<String, String> tokens, Map<String, String> texts) {
    public static Replies of(TestJudge judge, Map<String, String> tokens, List<String> questions) {
        Map<String, String> texts = new TreeMap<>();
        questions.forEach(question -> texts.put(question, ask(judge, tokens, question)));
        return new Replies(new TreeMap<>(tokens), texts);
    }

    private static String ask(TestJudge judge, Map<String, String> tokens, String question) {
        String[] words = question.split(" ");
        return new Client(judge::address, tokens.get(words[0]))
                .get(words[1])
                .expect(200)
                .text();
    }

    public void assertGivenBy(TestJudge judge) {
        texts.forEach((question, then) -> {
            String now = ask(judge, tokens, question);
            if (then.startsWith("{")) {
                assertKept(Json.parse(then, JsonNode.class), Json.parse(now, JsonNode.class), question + " ");
            } else {
                assertThat(now).as(question).isEqualTo(then);
            }
        });
    }

    /** A later release may add fields. */
    private static void assertKept(JsonNode then, JsonNode now, String where) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertKept(field.getValue(), now.path(field.getKey()), where + "/" + field.getKey()));
        } else if (then.isArray()) {
            assertThat(now.size()).as(where).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertKept(then.get(i), now.path(i), where + "/" + i));
        } else {
            assertThat(now).as(where).isEqualTo(then);
        }
    }
}
