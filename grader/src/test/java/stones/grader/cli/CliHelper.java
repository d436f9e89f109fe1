package stones.grader.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;
import stones.testcases.Json;

/** Runs the command line in this process, and holds its exit code and output. */
public record CliHelper(int code, String out, String err) {
    public static CliHelper of(String input, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintWriter(err));
        int code = Cli.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new), Map.of());
        return new CliHelper(code, out.toString(), err.toString());
    }

    public JsonNode json() {
        return Json.parse(out, JsonNode.class);
    }
}
