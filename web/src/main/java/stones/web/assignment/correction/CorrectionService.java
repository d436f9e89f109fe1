package stones.web.assignment.correction;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.web.account.Logins;
import stones.web.assignment.Assignment;
import stones.web.assignment.change.ChangeRequest;
import stones.web.assignment.change.ChangeService;
import stones.web.assignment.grid.CaseStore;
import stones.web.assignment.progress.AdjustmentStore;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.Refusal;
import stones.web.common.Times;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditNote;
import stones.web.course.ChangeEffect;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;
import stones.web.grading.AssignmentRules;
import stones.web.grading.Extension;
import stones.web.grading.ManualGrade;
import stones.web.grading.StudentTerms;
import stones.web.grading.TimeLimit;
import stones.web.grading.Window;

/** Makes corrections. {@link ChangeService} previews and logs each of them. */
public record CorrectionService(Database database, ChangeService changes) {
    public record ListedExtension(Member student, StudentTerms terms) {}

    /** Attempts come back to everyone alike, right or wrong, so that their number tells nobody a verdict. */
    ChangeEffect fixGrid(ChangeRequest request, String name, Case fixed, boolean keepCredit, boolean returnAttempts) {
        return changes.apply(request, (db, assignment, now) -> {
            CaseStore.Current old = CaseStore.current(db, assignment, name, Assignment.EVERYONE);
            if (!old.hasGrid()) {
                throw Refusal.invalid(
                        "Each student has their own grid for this case. It can be voided, but not retyped.");
            }
            if (CaseStore.revision(db, old.revisionId()).grid().equals(fixed.grid())) {
                throw Refusal.invalid("That is the grid that the case already has.");
            }
            CaseStore.retireRevision(db, old.revisionId(), keepCredit, !returnAttempts);
            CaseStore.addRevision(db, assignment, old.named().id(), Assignment.EVERYONE, old.revision() + 1, fixed);
            String credit = keepCredit
                    ? "An answer that was right for the old grid keeps its credit"
                    : "Answers to the old grid earn nothing";
            String summary = "Corrected the grid of " + name + ". " + credit;
            AssignmentRules rules = assignment.rules();
            String attempts = ", and attempts spent on it " + (returnAttempts ? "come back." : "stay spent.");
            if (!rules.hasClosed(List.of(), now)) {
                return ChangeService.Result.forAll(summary + attempts);
            }
            boolean anyOpen = TermsStore.exceptional(db, assignment).stream()
                    .anyMatch(each -> rules.window(each).isOpen(now));
            String closed = "The assignment has closed, so "
                    + (anyOpen ? "only students whose extension is still open" : "nobody")
                    + " can answer the new grid. To let everyone, move the closing time.";
            return new ChangeService.Result(
                    List.of(AuditNote.forAll(summary + (anyOpen ? attempts : "."))), List.of(closed));
        });
    }

    ChangeEffect setVoided(ChangeRequest request, String name, boolean voided, boolean keepCredit) {
        return changes.apply(request, (db, assignment, now) -> {
            AssignmentCase old = CaseStore.get(db, assignment, name);
            if (old.voided() == voided && (!voided || old.countsIfItHelps() == keepCredit)) {
                return ChangeService.Result.NOTHING;
            }
            CaseStore.setVoided(db, assignment, old.id(), voided, keepCredit);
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

    /** By login, with those of dropped students. */
    List<ListedExtension> extensions(Assignment assignment, WorkPermit permit) {
        return database.read(permit, MemberStore.sizeOf(assignment.course()), db -> {
            Map<Long, StudentTerms> terms = TermsStore.byStudent(db, assignment);
            return MemberStore.all(db, assignment.course()).stream()
                    .map(member -> new ListedExtension(member, terms.getOrDefault(member.id(), StudentTerms.NONE)))
                    .filter(each -> !each.terms.extension().equals(Extension.NONE))
                    .toList();
        });
    }

    /** Sets one student's extension to exactly what is asked. */
    ChangeEffect setExtension(ChangeRequest request, String login, ExtensionChange change) {
        return extend(request, List.of(login), change, false);
    }

    /** Extends a group. A member who already has more time or attempts keeps them. */
    ChangeEffect extendGroup(ChangeRequest request, List<String> logins, ExtensionChange change) {
        if (logins.isEmpty()) {
            throw Refusal.invalid("Name at least one student.");
        }
        return extend(request, logins, change, true);
    }

    private ChangeEffect extend(
            ChangeRequest request, List<String> logins, ExtensionChange change, boolean keepLonger) {
        return changes.apply(request, (db, assignment, now) -> {
            AssignmentRules rules = assignment.rules();
            List<AuditNote> notes = new ArrayList<>();
            List<String> haveMore = new ArrayList<>();
            List<String> shortOfTime = new ArrayList<>();
            boolean changesAWindow = false;
            for (String login : logins) {
                if (logins.size() > 1
                        && MemberStore.find(db, assignment.course(), login).isEmpty()) {
                    throw Refusal.invalid(
                            "There is no student " + Words.quote(login) + " in this course, so nothing was changed.");
                }
                Member student = MemberStore.getStudent(db, assignment.course(), login);
                StudentTerms terms = TermsStore.of(db, assignment, student.id());
                Extension old = terms.extension();
                Extension asked = change.applyTo(old);
                Extension extension = keepLonger ? asked.atLeast(old) : asked;
                if (!extension.equals(asked)) {
                    haveMore.add(student.login());
                }
                if (!extension.equals(old)) {
                    AdjustmentStore.saveExtension(db, assignment, student.id(), extension);
                    Window window = rules.window(terms.withExtension(extension));
                    changesAWindow |= !window.equals(rules.window(terms));
                    notes.add(new AuditNote(student.id(), false, describe(rules, terms.withExtension(extension))));
                    if (lacksTime(window, now)) {
                        shortOfTime.add(student.login());
                    }
                }
            }
            List<String> warnings = new ArrayList<>();
            if (!haveMore.isEmpty()) {
                warnings.add("An earlier extension gives more, and is kept, for " + Logins.listed(haveMore) + ".");
            } else if (!changesAWindow) {
                warnings.add(
                        "This changes nobody's window. An extension counts only where it is later, or more, than the assignment's own setting.");
            }
            if (!shortOfTime.isEmpty()) {
                warnings.add(
                        "The time has still run out, or the closing time cuts it short, for "
                                + Logins.listed(shortOfTime)
                                + ". Extra minutes count from a student's own start, and never pass their closing time, so give more of them or a later deadline.");
            }
            return new ChangeService.Result(notes, warnings, true);
        });
    }

    private static boolean lacksTime(Window window, Instant now) {
        TimeLimit limit = window.timeLimit();
        return limit != null
                && (window.hasClosed(now)
                        || window.start()
                                .filter(start -> window.hasClosed(start.plus(limit.length())))
                                .isPresent());
    }

    private static String describe(AssignmentRules rules, StudentTerms terms) {
        Extension extension = terms.extension();
        if (extension.equals(Extension.NONE)) {
            return "Removed the extension.";
        }

        ZoneId zone = rules.zone();
        Window window = rules.window(terms.withStart(null));
        Window started = rules.window(terms);
        return "Set an extension: due " + Times.shown(window.dueAt(), zone) + "; closes "
                + Times.shown(window.closesAt(), zone) + "; "
                + Words.count(extension.extraAttempts(), "extra attempt")
                + (extension.extraMinutes() == 0 ? "" : "; " + Words.count(extension.extraMinutes(), "extra minute"))
                + (started.start().isEmpty()
                        ? "."
                        : ". The student's own clock ends on " + Times.shown(started.closesAt(), zone) + ".");
    }

    /** Without points, it returns the student to the computed grade. */
    ChangeEffect setGrade(ChangeRequest request, String login, Optional<BigDecimal> points) {
        return changes.apply(request, (db, assignment, now) -> {
            Member student = MemberStore.getStudent(db, assignment.course(), login);
            if (points.isPresent() && request.reason().isEmpty()) {
                throw Refusal.invalid("A grade that is set by hand needs a reason, which the student will see.");
            }
            Optional<ManualGrade> grade = points.map(set -> new ManualGrade(set.doubleValue(), request.reason()));
            if (grade.equals(AdjustmentStore.manualGrade(db, assignment, student.id()))) {
                return ChangeService.Result.NOTHING;
            }
            AdjustmentStore.saveManualGrade(db, assignment, student.id(), grade);
            String summary = points.map(set -> "Set the grade by hand to " + set.toPlainString() + ".")
                    .orElse("Removed the grade that was set by hand.");
            return new ChangeService.Result(List.of(new AuditNote(student.id(), true, summary)), List.of());
        });
    }
}
