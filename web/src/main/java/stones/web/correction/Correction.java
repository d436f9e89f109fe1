package stones.web.correction;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.Extension;
import stones.web.assignment.Policy;
import stones.web.assignment.Revision;
import stones.web.assignment.Slot;
import stones.web.assignment.Times;
import stones.web.assignment.Window;
import stones.web.course.Audit;
import stones.web.course.Member;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/** One change to an assignment. It makes the change, and returns what to tell the students and the audit log. */
public sealed interface Correction {
    List<Audit.Note> apply(Sql sql, Assignment assignment, Instant now);

    /** Whether it can give attempts to a student who had run out. */
    default boolean addsAttempts(Assignment before) {
        return false;
    }

    private static List<Audit.Note> forAll(String summary) {
        return List.of(Audit.Note.forAll(summary));
    }

    record ChangePolicy(Fields fields) implements Correction {
        @Override
        public List<Audit.Note> apply(Sql sql, Assignment assignment, Instant now) {
            Policy old = assignment.policy();
            Policy policy = old.with(fields, assignment.course().zone());
            assignment.save(sql, policy);
            Instant closing = policy.closing();
            if (!Objects.equals(closing, old.closing()) && (closing == null || closing.isAfter(now))) {
                assignment.saveRelease(sql, null);
            }
            List<String> changes = policy.changesFrom(old, assignment.course().zone());
            return policy.equals(old)
                    ? List.of()
                    : forAll("Changed "
                            + (changes.isEmpty() ? "a time by less than a minute" : String.join("; ", changes)) + ".");
        }

        @Override
        public boolean addsAttempts(Assignment before) {
            int old = before.policy().attempts();
            int attempts = before.policy().with(fields, before.course().zone()).attempts();
            return old != 0 && (attempts == 0 || attempts > old);
        }
    }

    /** Attempts come back to everyone alike, right or wrong, so that their number tells nobody a verdict. */
    record FixGrid(String name, Case fixed, boolean keepCredit, boolean returnAttempts) implements Correction {
        @Override
        public List<Audit.Note> apply(Sql sql, Assignment assignment, Instant now) {
            Slot slot = Slot.get(sql, assignment, name);
            Revision old = Revision.current(sql, slot, 0)
                    .orElseThrow(() -> Refusal.invalid(
                            "Each student has their own grid for this case. It can be voided, but not retyped."));
            if (old.grid().equals(fixed.grid())) {
                throw Refusal.invalid("That is the grid that the case already has.");
            }
            sql.update(
                    "update revision set earns_credit = ?, uses_attempts = ? where id = ?",
                    keepCredit,
                    !returnAttempts,
                    old.id());
            Revision.add(sql, slot.id(), 0, old.number() + 1, fixed);
            return forAll("Corrected the grid of " + name + ". "
                    + (keepCredit
                            ? "An answer that was right for the old grid keeps its credit"
                            : "Answers to the old grid earn nothing")
                    + (returnAttempts
                            ? ", and attempts spent on it come back."
                            : ", and attempts spent on it stay spent."));
        }
    }

    record VoidCase(String name, boolean voided, boolean keepCredit) implements Correction {
        @Override
        public List<Audit.Note> apply(Sql sql, Assignment assignment, Instant now) {
            sql.update(
                    "update assignment_case set voided = ?, counts_if_it_helps = ? where id = ?",
                    voided,
                    keepCredit,
                    Slot.get(sql, assignment, name).id());
            if (Slot.all(sql, assignment).stream().allMatch(Slot::voided)) {
                throw Refusal.conflict("This is the last case that counts. Set the assignment's points to 0 instead.");
            }
            return forAll(
                    !voided
                            ? "Restored the case " + name + "."
                            : "Voided the case " + name + ". The other cases share its points"
                                    + (keepCredit ? ", and it still counts for anyone whose score it raises." : "."));
        }
    }

    record Release(boolean released) implements Correction {
        @Override
        public List<Audit.Note> apply(Sql sql, Assignment assignment, Instant now) {
            if (released == (assignment.releasedAt() != null)) {
                return List.of();
            }
            assignment.saveRelease(sql, released ? now : null);
            if (!released && assignment.reload(sql).isReleased(sql, now)) {
                throw Refusal.conflict(
                        "Every student's window has closed, so results are out by themselves. To reopen, move the closing time.");
            }
            return forAll(
                    released
                            ? "Released the results. Each student sees them once their own window has closed."
                            : "Took back the release of the results.");
        }
    }

    record Extend(List<String> logins, Fields fields) implements Correction {
        @Override
        public List<Audit.Note> apply(Sql sql, Assignment assignment, Instant now) {
            if (logins.isEmpty()) {
                throw Refusal.invalid("Name at least one student.");
            }
            ZoneId zone = assignment.course().zone();
            List<Audit.Note> notes = new ArrayList<>();
            for (String login : logins) {
                if (Member.find(sql, assignment.course(), login).isEmpty() && logins.size() > 1) {
                    throw Refusal.invalid(
                            "There is no student " + Words.quote(login) + " in this course, so nothing was changed.");
                }
                long student = Member.student(sql, assignment.course(), login).id();
                Extension extension = Extension.of(sql, assignment, student).with(fields, zone);
                extension.save(sql, assignment);
                Window window = assignment.window(extension);
                notes.add(new Audit.Note(
                        student,
                        false,
                        "Set an extension: due " + Times.shown(window.dueAt(), zone) + "; closes "
                                + Times.shown(window.closesAt(), zone) + "; "
                                + Words.count(extension.extraAttempts(), "extra attempt") + "."));
            }
            return notes;
        }

        @Override
        public boolean addsAttempts(Assignment before) {
            return before.policy().attempts() != 0 && fields.integer("extraAttempts", 0, 1_000_000, 0) > 0;
        }
    }

    /** Without points, it returns the student to the computed grade. */
    record SetGrade(String login, Optional<BigDecimal> points, String reason) implements Correction {
        @Override
        public List<Audit.Note> apply(Sql sql, Assignment assignment, Instant now) {
            long student = Member.student(sql, assignment.course(), login).id();
            sql.update(
                    "delete from grade_override where assignment_id = ? and account_id = ?", assignment.id(), student);
            if (points.isEmpty()) {
                return List.of(new Audit.Note(student, true, "Removed the grade that was set by hand."));
            }
            if (reason.isEmpty()) {
                throw Refusal.invalid("A grade that is set by hand needs a reason, which the student will see.");
            }
            sql.update(
                    "insert into grade_override (assignment_id, account_id, points, reason) values (?, ?, ?, ?)",
                    assignment.id(),
                    student,
                    points.get().doubleValue(),
                    reason);
            return List.of(new Audit.Note(
                    student, true, "Set the grade by hand to " + points.get().toPlainString() + "."));
        }
    }
}
