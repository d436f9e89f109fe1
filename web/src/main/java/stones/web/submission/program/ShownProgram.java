package stones.web.submission.program;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stones.grader.language.Language;
import stones.grader.program.Judging;
import stones.testcases.Json;

/**
 * A program with as much of its result as its reader may see.
 *
 * @param score from 0 to 100, before any late penalty
 * @param fault of ours, for staff
 * @param source only where one program was asked for
 */
public record ShownProgram(
        long id,
        @JsonIgnore long student,
        String login,
        Instant receivedAt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long daysLate,
        String fileName,
        Language language,
        @JsonUnwrapped QueuePlace queue,
        @Nullable BigDecimal score,
        @JsonIgnore @Nullable Judging judging,
        @Nullable String fault,
        @Nullable String source) {
    /** Groups that are withheld are left out, and not listed as none. */
    @JsonAnyGetter
    Map<String, JsonNode> result() {
        Map<String, JsonNode> fields = new LinkedHashMap<>();
        if (judging != null) {
            Json.MAPPER
                    .valueToTree(judging)
                    .properties()
                    .forEach(field -> fields.put(field.getKey(), field.getValue()));
        }
        if (score == null) {
            fields.remove("groups");
        }
        return fields;
    }
}
