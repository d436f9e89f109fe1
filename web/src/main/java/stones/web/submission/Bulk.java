package stones.web.submission;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import stones.grader.Outcome;
import stones.grader.batch.AnswerSheet;
import stones.grader.batch.MatchedAnswers;
import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Problem;
import stones.testcases.file.InputFile;
import stones.testcases.file.Unpacker;
import stones.web.assignment.FeedbackLevel;
import stones.web.assignment.Revision;
import stones.web.assignment.Slot;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/** All of a student's answers at once: stored together or not at all. A case that is left out keeps its earlier answers. */
public final class Bulk {
    /** An answer that repeats the case's latest is {@code unchanged}, and uses no attempt. */
    public record Line(
            @JsonProperty("case") String caseName,
            boolean unchanged,
            @JsonUnwrapped @Nullable Receipt receipt) {}

    public record Result(List<Line> answers, List<Problem> problems) {}

    private final Submissions submissions;
    private final Desks.Place place;

    private final Desk desk;
    private final List<Submissions.Graded> graded = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    Bulk(Submissions submissions, Desks.Place place, List<InputFile> files) throws IOException {
        this.submissions = submissions;
        this.place = place;

        place.seat().requireStudent();
        desk = submissions.desks().asReceived(place);
        if (!desk.window().isOpen(place.receivedAt())) {
            throw Refusal.conflict(Gate.CLOSED);
        }
        Map<Long, Revision> grids = submissions.desks().grids(desk);
        List<InputFile> unpacked =
                new Unpacker((file, why) -> problems.add(new Problem(file.name(), 0, why))).unpack(files);
        MatchedAnswers matching = MatchedAnswers.of(
                unpacked, desk.slots().stream().map(Slot::name).collect(Collectors.toSet()));
        problems.addAll(matching.unmatched());
        matching.duplicates().forEach((name, why) -> problems.add(new Problem(name, 0, why)));
        long bytes = 0;
        for (Slot slot : desk.slots()) {
            MatchedAnswers.Entry entry = matching.answers().get(slot.name());
            if (entry != null) {
                byte[] answer = entry.file().bytes();
                bytes += answer.length;
                if (bytes > Limits.FILE_BYTES) {
                    throw new LimitException("The upload", Limits.FILE_BYTES / Limits.MIB + " MiB of answers");
                }
                consider(slot, requireNonNull(grids.get(slot.id())), entry.revision(), answer);
            }
        }
        if (graded.isEmpty() && problems.isEmpty()) {
            problems.add(
                    new Problem(
                            "",
                            0,
                            "There are no answers here. Name a file after each case, or put each answer under a line like [case-name]."));
        }
    }

    private void consider(Slot slot, Revision grid, int revision, byte[] answer) {
        try {
            Submissions.Graded one = submissions.grade(desk.assignment(), slot, grid, answer, false);
            if (submissions.database().read(sql -> repeated(sql, one)).isEmpty()) {
                desk.gate(slot, grid.id()).requireTaken(revision == 0 ? grid.number() : revision, grid.number());
            }
            if (one.bare().verdict() == Outcome.UNREADABLE) {
                throw Refusal.invalid(one.bare().message());
            }
            graded.add(one);
        } catch (Refusal refusal) {
            if (refusal.status() == 503) {
                throw refusal;
            }
            problems.add(new Problem(slot.name(), 0, refusal.detail()));
        }
    }

    /** Tells nothing of any verdict. */
    Result preview() {
        return new Result(
                submissions
                        .database()
                        .read(sql -> graded.stream()
                                .map(one -> new Line(
                                        one.slot().name(), repeated(sql, one).isPresent(), null))
                                .toList()),
                problems);
    }

    /** The answers as one sheet, which the preview's form carries along. */
    String sheet() {
        StringBuilder sheet = new StringBuilder();
        for (Submissions.Graded one : graded) {
            sheet.append(AnswerSheet.heading(one.slot().name(), one.revision().number()))
                    .append('\n')
                    .append(one.answer().text())
                    .append('\n');
        }
        return sheet.toString();
    }

    Result submit() {
        if (!problems.isEmpty()) {
            throw Refusal.invalid("Nothing was submitted, and no attempt was used. " + problems.get(0))
                    .with(preview());
        }
        if (desk.assignment().policy().feedback() == FeedbackLevel.FULL) {
            // Only now, since a preview never calls the solver.
            graded.replaceAll(
                    one -> submissions.grade(desk.assignment(), one.slot(), one.revision(), one.answer().bytes, true));
        }
        List<Submissions.Taken> taken = submissions
                .database()
                .append(sql -> graded.stream().map(one -> store(sql, one)).toList());
        return new Result(
                IntStream.range(0, graded.size())
                        .mapToObj(i -> line(graded.get(i), taken.get(i)))
                        .toList(),
                List.of());
    }

    private Submissions.Taken store(Sql sql, Submissions.Graded one) {
        return repeated(sql, one)
                .map(id -> new Submissions.Taken(id, null))
                .orElseGet(
                        () -> Submissions.store(sql, place, one, one.revision().number(), null));
    }

    private Line line(Submissions.Graded one, Submissions.Taken taken) {
        return new Line(one.slot().name(), taken.gate() == null, submissions.receipt(place, one, taken));
    }

    /** The latest submission to this grid, if it is this same text. */
    private Optional<Long> repeated(Sql sql, Submissions.Graded one) {
        return sql.find(
                        Long.class,
                        "select id from submission where assignment_id = ? and account_id = ? and revision_id = ? order by id desc limit 1",
                        desk.assignment().id(),
                        desk.student(),
                        one.revision().id())
                .filter(id -> RawAnswer.of(sql, id)
                        .text()
                        .strip()
                        .equals(one.answer().text().strip()));
    }
}
