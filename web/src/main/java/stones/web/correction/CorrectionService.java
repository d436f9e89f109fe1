package stones.web.correction;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.web.assignment.AdjustmentStore;
import stones.web.assignment.Assignment;
import stones.web.assignment.CaseStore;
import stones.web.assignment.ChangeEffect;
import stones.web.assignment.ChangeRequest;
import stones.web.assignment.ChangeService;
import stones.web.assignment.Times;
import stones.web.common.Refusal;
import stones.web.course.AuditNote;
import stones.web.course.Course;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.grading.AssignmentCase;
import stones.web.grading.AssignmentRules;
import stones.web.grading.Extension;
import stones.web.grading.ManualGrade;
import stones.web.grading.Window;

/** Makes corrections. {@link ChangeService} previews and logs each of them. */
public record CorrectionService(ChangeService changes) {
    /** Attempts come back to everyone alike, right or wrong, so that their number tells nobody a verdict. */
    ChangeEffect fixGrid(ChangeRequest request, String name, Case fixed, boolean keepCredit, boolean returnAttempts) {
        return changes.apply(request, (db, assignment, now) -> {
            long caseId = CaseStore.get(db, assignment, name).id();
            CaseStore.RevisionInfo old = CaseStore.currentRevision(db, caseId, Assignment.EVERYONE)
                    .orElseThrow(() -> Refusal.invalid(
                            "Each student has their own grid for this case. It can be voided, but not retyped."));
            if (CaseStore.revision(db, old.id()).grid().equals(fixed.grid())) {
                throw Refusal.invalid("That is the grid that the case already has.");
            }
            CaseStore.retireRevision(db, old.id(), keepCredit, !returnAttempts);
            CaseStore.addRevision(db, caseId, Assignment.EVERYONE, old.number() + 1, fixed);
            String credit = keepCredit
                    ? "An answer that was right for the old grid keeps its credit"
                    : "Answers to the old grid earn nothing";
            String attempts = ", and attempts spent on it " + (returnAttempts ? "come back." : "stay spent.");
            return ChangeService.Result.forAll("Corrected the grid of " + name + ". " + credit + attempts);
        });
    }

    ChangeEffect setVoided(ChangeRequest request, String name, boolean voided, boolean keepCredit) {
        return changes.apply(request, (db, assignment, now) -> {
            CaseStore.setVoided(db, CaseStore.get(db, assignment, name).id(), voided, keepCredit);
            if (CaseStore.all(db, assignment).stream().allMatch(AssignmentCase::voided)) {
                throw Refusal.conflict("This is the last case that counts. Set the assignment's points to 0 instead.");
            }
            String credit = keepCredit ? ", and it still counts for anyone whose score it raises." : ".";
            String summary = voided
                    ? "Voided the case " + name + ". The other cases share its points" + credit
                    : "Restored the case " + name + ".";
            return ChangeService.Result.forAll(summary);
        });
    }

    ChangeEffect extend(ChangeRequest request, List<String> logins, ExtensionChange change) {
        if (logins.isEmpty()) {
            throw Refusal.invalid("Name at least one student.");
        }
        return changes.apply(request, (db, assignment, now) -> {
            AssignmentRules rules = assignment.rules();
            Course course = assignment.course();
            List<AuditNote> notes = new ArrayList<>();
            boolean changesAWindow = false;
            for (String login : logins) {
                if (logins.size() > 1 && MemberStore.find(db, course, login).isEmpty()) {
                    throw Refusal.invalid(
                            "There is no student " + Words.quote(login) + " in this course, so nothing was changed.");
                }
                long student = MemberStore.getStudent(db, course, login).id();
                Extension old = AdjustmentStore.extension(db, assignment, student);
                Extension extension = change.applyTo(old);
                AdjustmentStore.saveExtension(db, assignment, student, extension);
                changesAWindow |= !rules.window(extension).equals(rules.window(old));
                notes.add(new AuditNote(student, false, describe(rules, extension)));
            }
            String useless =
                    "This changes nobody's window. An extension counts only where it is later, or more, than the assignment's own setting.";
            return new ChangeService.Result(notes, changesAWindow ? List.of() : List.of(useless));
        });
    }

    private static String describe(AssignmentRules rules, Extension extension) {
        Window window = rules.window(extension);
        return "Set an extension: due " + Times.shown(window.dueAt(), rules.zone()) + "; closes "
                + Times.shown(window.closesAt(), rules.zone()) + "; "
                + Words.count(extension.extraAttempts(), "extra attempt") + ".";
    }

    /** Without points, it returns the student to the computed grade. */
    ChangeEffect setGrade(ChangeRequest request, String login, Optional<BigDecimal> points) {
        return changes.apply(request, (db, assignment, now) -> {
            Member student = MemberStore.getStudent(db, assignment.course(), login);
            if (points.isPresent() && request.reason().isEmpty()) {
                throw Refusal.invalid("A grade that is set by hand needs a reason, which the student will see.");
            }
            Optional<ManualGrade> grade = points.map(set -> new ManualGrade(set.doubleValue(), request.reason()));
            AdjustmentStore.saveManualGrade(db, assignment, student.id(), grade);
            String summary = points.map(set -> "Set the grade by hand to " + set.toPlainString() + ".")
                    .orElse("Removed the grade that was set by hand.");
            return new ChangeService.Result(List.of(new AuditNote(student.id(), true, summary)), List.of());
        });
    }
}
