package stones.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import stones.grader.answer.Expect;
import stones.testcases.Suite;
import stones.testcases.write.ZipWriter;

/** A question for PrairieLearn, to unpack into a course. Each variant draws one of the suite's grids. */
public record PrairieLearnPackage(Suite suite, Expect expect) implements Export {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        String name = "stones-" + suite.name() + "-" + expect.id();
        String grids =
                suite.cases().stream().map(each -> each.grid().toString()).collect(joining("\n"));
        String task = switch (expect) {
            case COUNT -> "Write the fewest number of moves.";
            case SEQUENCE -> "Write a shortest sequence of moves, one on each line, like (0,0) to (0,1).";
            case EITHER ->
                "Write the fewest number of moves, or the moves themselves, one on each line, like (0,0) to (0,1).";
        };
        // PrairieLearn checks the form of a version 4 UUID, and that no other question of the course has it.
        String uuid = new StringBuilder(
                        UUID.nameUUIDFromBytes((name + grids).getBytes(UTF_8)).toString())
                .replace(14, 15, "4")
                .toString();
        Map<String, String> values =
                Map.of("name", name, "uuid", uuid, "grids", grids, "task", task, "expect", expect.id());
        try (ZipWriter zip = new ZipWriter(out)) {
            for (String file : List.of("info.json", "question.html", "server.py")) {
                PackageFiles.add(zip, "questions/" + name + "/" + file, "prairielearn/" + file, values);
            }
            PackageFiles.add(zip, "serverFilesCourse/" + name + "/grade.sh", "prairielearn/grade.sh", values);
            zip.add("serverFilesCourse/" + name + "/" + PackageFiles.JAR_NAME, PackageFiles.jar(), false);
        }
    }
}
