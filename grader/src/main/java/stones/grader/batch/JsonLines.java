package stones.grader.batch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.input.BOMInputStream;
import stones.testcases.BadInputException;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.testcases.file.InputFile;

/** Reads a file of JSON Lines. Only one line is in memory at a time. */
public final class JsonLines {
    private static final int MAX_LINE = 16 * Limits.MIB;

    /** It gives numbers back as they came, and takes the NaN that Python writes. */
    static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            .build();

    private JsonLines() {}

    public static boolean isNameOf(InputFile file) {
        return file.extension().matches("jsonl|ndjson");
    }

    /** Gives each line that is not blank, with its number. */
    static void forEach(InputFile file, IOBiConsumer<String, Integer> listener) throws IOException {
        // JSON is Unicode, so one damaged line cannot change how the others are decoded.
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(file.content().open())
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Reader text =
                    new BufferedReader(new InputStreamReader(in, requireNonNullElse(in.getBOMCharsetName(), "UTF-8")));
            int next = 0;
            for (int number = 1; next >= 0; number++) {
                StringBuilder line = new StringBuilder();
                while ((next = text.read()) >= 0 && next != '\n') {
                    if (line.length() <= MAX_LINE) {
                        line.append((char) next);
                    }
                }
                if (!line.chars().allMatch(Character::isWhitespace)) {
                    listener.accept(line.toString(), number);
                }
            }
        }
    }

    /** Throws {@link BadInputException} unless the line is a JSON object. */
    static ObjectNode parse(String text) {
        if (text.length() > MAX_LINE) {
            throw new BadInputException("This line is longer than " + MAX_LINE / Limits.MIB + " MiB.");
        }
        try {
            if (JSON.readTree(text) instanceof ObjectNode fields) {
                return fields;
            }
            throw new BadInputException("This line is not a JSON object.");
        } catch (JsonProcessingException e) {
            throw new BadInputException("This line is not valid JSON: "
                    + Words.line(e.getOriginalMessage().replaceAll("(?s) ?\\(start marker.*", ""), 120) + ".");
        }
    }
}
