package stones.testcases.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.testcases.Names;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;

class MutatedUploadsTest {
    private static final int ROUNDS = Integer.getInteger("mutations", 6000);
    private static final byte[] SYNTAX_CHARACTERS = "[]{}(),;:\"'\n \t-.#0123456789".getBytes(UTF_8);

    @Test
    void anyBytesGiveCasesOrProblems() throws IOException {
        List<InputFile> samples = new ArrayList<>(Folders.list(Path.of("src/test/resources/uploads")));
        samples.sort(Comparator.comparing(InputFile::path));
        for (String line : Files.readAllLines(Path.of("src/test/resources/forms.txt"))) {
            samples.add(InputFile.of(
                    "t.csv",
                    line.replaceFirst(".*? <- ", "").translateEscapes().replaceAll("[$%][AB]", "[[2,0],[1,1]]")));
        }
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            InputFile sample = samples.get(random.nextInt(samples.size()));
            byte[] bytes = mutated(sample.bytes(), random);
            assertThatCode(() -> {
                        ParsedSuite parsed = SuiteReader.read(List.of(InputFile.of(sample.path(), bytes)));
                        assertThat(parsed.unsolvedCases().size()
                                        + parsed.problems().size())
                                .isPositive();
                        assertThat(parsed.unsolvedCases()).allMatch(unsolved -> Names.isValid(unsolved.name()));
                    })
                    .as(() -> new String(bytes, UTF_8))
                    .doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[",
                "[#",
                "{ ",
                "[[1,",
                "(",
                "1,",
                "\"",
                " ",
                "\n",
                "a",
                "[1]",
                "Output: ",
                "{\"a\":1}\n",
                "[[1,1,",
                "1\n",
                "1 1\n"
            })
    void longRepetitionsEndInAReport(String piece) {
        ParsedSuite parsed = SuiteReader.read(List.of(InputFile.of("t", piece.repeat(40_000))));
        assertThat(parsed.unsolvedCases().size() + parsed.problems().size()).isPositive();
    }

    private static byte[] mutated(byte[] sample, Random random) {
        byte[] bytes = sample;
        for (int edits = 1 + random.nextInt(random.nextInt(20) == 0 ? 200 : 4); edits > 0; edits--) {
            int at = random.nextInt(bytes.length + 1);
            int resume = Math.max(0, Math.min(bytes.length, at + random.nextInt(7) - 3));
            ByteArrayOutputStream edited = new ByteArrayOutputStream();
            edited.write(bytes, 0, at);
            edited.write(
                    random.nextInt(5) == 0
                            ? random.nextInt(256)
                            : SYNTAX_CHARACTERS[random.nextInt(SYNTAX_CHARACTERS.length)]);
            int rest = random.nextBoolean() ? Math.min(bytes.length, at + 1) : resume;
            edited.write(bytes, rest, bytes.length - rest);
            bytes = edited.toByteArray();
        }
        return bytes;
    }
}
