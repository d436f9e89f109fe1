package stones.grader.batch;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import stones.grader.Feedback;
import stones.testcases.Json;
import stones.testcases.Problem;
import stones.testcases.write.CsvWriter;

/** Prints the results of {@link AnswerLines} as they come, and their summary. */
public final class Evaluation {
    private static final int MAX_PROBLEMS = 1000;
    private static final List<String> VERDICT_FIELDS = Arrays.stream(Feedback.class.getRecordComponents())
            .map(RecordComponent::getName)
            .toList();

    private final AnswerLines lines;
    private final Grouping grouping;
    private final Summary summary = new Summary();
    private final List<Problem> problems = new ArrayList<>();
    private long badLines;

    public Evaluation(AnswerLines lines, Grouping grouping) {
        this.lines = lines;
        this.grouping = grouping;
    }

    public void write(ResultFormat format, Writer out) throws IOException {
        switch (format) {
            case TEXT -> {
                forEachResult(result -> {});
                summary.print(grouping.fields(), out);
                out.append(Summary.sentence(summary.accepted(), summary.total()) + "\n");
            }
            case JSONL ->
                forEach(line -> out.append(JsonLines.JSON.writeValueAsString(withVerdict(line)))
                        .append('\n'));
            case JSON -> json(out);
            case CSV -> {
                CsvWriter.write(List.of(ResultFormat.CSV_HEADER), out);
                forEachResult(result -> CsvWriter.write(List.of(result.csvRow()), out));
            }
            // These state their totals first, so their results are kept until the end.
            case JUNIT, GRADESCOPE -> {
                List<Result> results = new ArrayList<>();
                forEachResult(results::add);
                format.write(new Results(lines.suiteName(), results, problems), out);
            }
        }
    }

    /** The first of the lines that could not be graded. */
    public List<Problem> problems() {
        return problems;
    }

    public long badLines() {
        return badLines;
    }

    public boolean allAccepted() {
        return badLines == 0 && summary.total() > 0 && summary.accepted() == summary.total();
    }

    private void json(Writer out) throws IOException {
        try (JsonGenerator json = Json.MAPPER.createGenerator(out)) {
            json.writeStartObject();
            json.writeArrayFieldStart("results");
            forEachResult(result -> json.writeTree(result.json()));
            json.writeEndArray();
            json.writeNumberField("accepted", summary.accepted());
            json.writeNumberField("total", summary.total());
            json.writePOJOField("problems", problems);
            json.writePOJOField("summary", summary.json());
            json.writeEndObject();
        }
        out.append('\n');
    }

    private void forEachResult(IOConsumer<Result> action) throws IOException {
        forEach(line -> {
            if (line instanceof AnswerLines.Graded graded) {
                action.accept(graded.result());
            }
        });
    }

    private void forEach(IOConsumer<AnswerLines.Line> action) throws IOException {
        lines.forEach(line -> {
            if (line instanceof AnswerLines.Graded graded) {
                summary.add(graded.result(), grouping.valuesOf(line.fields(), graded.against()));
            } else if (++badLines <= MAX_PROBLEMS) {
                problems.add(((AnswerLines.Bad) line).problem());
            }
            action.accept(line);
        });
    }

    /** A line that was graded before loses its old verdict. On any other, a field with a name of ours is kept under another. */
    private static ObjectNode withVerdict(AnswerLines.Line line) {
        ObjectNode fields = line.fields();
        if (fields.has("verdict") && fields.has("message")) {
            fields.remove(VERDICT_FIELDS);
        }
        ObjectNode ours = line instanceof AnswerLines.Graded graded
                ? graded.result().json().without(List.of("case", "label"))
                : fields.objectNode()
                        .put("problem", ((AnswerLines.Bad) line).problem().toString());
        ours.properties().forEach(field -> {
            JsonNode displaced = field.getValue();
            for (String name = field.getKey(); displaced != null; name = "given_" + name) {
                displaced = fields.replace(name, displaced);
            }
        });
        return fields;
    }
}
