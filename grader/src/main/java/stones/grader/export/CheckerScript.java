package stones.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import stones.grader.answer.Expect;
import stones.testcases.BadInputException;
import stones.testcases.Words;

/** A checker in one executable file: a shell script with the jar after it, which Java reads from the end. */
public record CheckerScript(String protocol, Expect expect) implements Export {
    public CheckerScript {
        if (!List.of("icpc", "testlib", "cms").contains(protocol)) {
            throw new BadInputException("The protocol is icpc, testlib or cms, not " + Words.quote(protocol) + ".");
        }
        PackageFiles.requireOneKind(expect);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        out.write(script("$0").getBytes(UTF_8));
        out.write(PackageFiles.jar());
    }

    /** Returns the script. The argument is a shell expression for the jar's path. */
    String script(String jar) throws IOException {
        return PackageFiles.template("checker.sh", Map.of("protocol", protocol, "expect", expect.id(), "jar", jar));
    }
}
