package stones.web.assignment;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import stones.testcases.Words;
import stones.web.account.Logins;
import stones.web.course.Member;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.FeedbackLevel;
import stones.web.grading.Points;
import stones.web.grading.Window;

/** Says, by name, what a change to an assignment does to students besides moving their grades. */
final class ChangeWarnings {
    /** The class before or after the change. */
    record State(AssignmentGrades grades, boolean released) {
        AssignmentSettings settings() {
            return grades.assignment().settings();
        }
    }

    private final List<Member> students;
    private final State before;
    private final State after;
    private final Instant now;
    private final List<String> warnings = new ArrayList<>();

    private ChangeWarnings(List<Member> students, State before, State after, Instant now) {
        this.students = students;
        this.before = before;
        this.after = after;
        this.now = now;
    }

    /** Those about solutions come first, as they cannot be undone. */
    static List<String> of(List<Member> students, State before, State after, Instant now) {
        ChangeWarnings all = new ChangeWarnings(students, before, after, now);
        all.aboutWhatIsShown();
        all.aboutSolutionsAlreadySeen();
        all.aboutWindows();
        all.aboutScoreboard();
        all.aboutGradesSetByHand();
        return all.warnings;
    }

    private void aboutWhatIsShown() {
        List<String> shown = whose(
                (old, changed) -> !(before.released && old.hasClosed(now)) && after.released && changed.hasClosed(now));
        if (!shown.isEmpty()) {
            warnings.add("This releases the results and the solutions at once, to " + Logins.listed(shown) + ".");
        } else if (!before.released && after.released) {
            warnings.add(
                    "This releases the results and the solutions. Each student sees them once their own window has closed.");
        }
        FeedbackLevel feedback = after.settings().feedback();
        boolean finishesCases = before.settings().feedback() != feedback
                || before.settings().release() != after.settings().release()
                || !whose((old, changed) -> changed.isNarrowerThan(old)).isEmpty();
        if (feedback == FeedbackLevel.FULL && finishesCases) {
            warnings.add(
                    "Under full feedback, a student sees a case's solution as soon as that case is over for them.");
        } else if (before.settings().feedback().policy().isEmpty()
                && feedback.policy().isPresent()) {
            warnings.add("This shows students their verdicts and scores at once.");
        }
        List<String> opened = whose((old, changed) -> !showsGrids(old) && showsGrids(changed));
        if (!showsGrids(before.grades.assignment().rules().commonWindow())
                && showsGrids(after.grades.assignment().rules().commonWindow())) {
            warnings.add("This opens the assignment now, so students can see its grids.");
        } else if (!opened.isEmpty()) {
            warnings.add("This shows the grids now to " + Logins.listed(opened) + ".");
        }
        List<String> startable =
                whose((old, changed) -> !old.hasOpened(now) && changed.isOpen(now) && changed.needsStart());
        if (!startable.isEmpty()) {
            warnings.add(
                    "This opens the assignment now, so that it can be started by " + Logins.listed(startable) + ".");
        }
    }

    private boolean showsGrids(Window window) {
        return window.hasOpened(now) && !window.needsStart();
    }

    private void aboutScoreboard() {
        Instant oldFreeze = before.settings().freezeAt();
        Instant freeze = after.settings().freezeAt();
        if (!after.settings().scoreboard()) {
            return;
        }
        if (!before.settings().scoreboard()) {
            warnings.add(
                    "The scoreboard shows every student's name or alias, with what they have solved, to the whole course.");
        } else if (oldFreeze != null
                && oldFreeze.isBefore(now)
                && !before.released
                && (after.released || freeze == null || freeze.isAfter(oldFreeze))) {
            warnings.add("This shows students results that the scoreboard's freeze has hidden so far.");
        }
    }

    private void aboutSolutionsAlreadySeen() {
        boolean fullFeedback = before.settings().feedback() == FeedbackLevel.FULL;
        List<String> reopened = whose((old, changed) -> old.hasClosed(now) && !changed.hasClosed(now));
        if ((before.released || fullFeedback) && !reopened.isEmpty()) {
            warnings.add("This reopens the assignment for " + Words.count(reopened.size(), "student")
                    + " who may have seen the solutions: " + Words.line(String.join(", ", reopened), 200) + ".");
        }
        if (fullFeedback
                && !whose((old, changed) -> changed.allowsMoreAttemptsThan(old)).isEmpty()) {
            warnings.add("Under full feedback, a student who had run out of attempts on a case has seen its solution.");
        }
        if (before.released && !after.released) {
            warnings.add("This takes the release back, so the results are hidden again.");
        }
    }

    private void aboutWindows() {
        List<String> restarted = whose((old, changed) -> showsGrids(old) && changed.needsStart());
        if (!restarted.isEmpty()) {
            warnings.add("This gives a new Start, with the full time, to " + Logins.listed(restarted)
                    + ". They may have seen the grids.");
        }
        List<String> ended = whose((old, changed) -> old.isOpen(now) && !changed.isOpen(now));
        if (!ended.isEmpty()) {
            warnings.add(
                    "This ends the assignment now for " + Logins.listed(ended) + ". They can submit nothing more.");
        }
        List<String> narrowed =
                whose((old, changed) -> changed.isNarrowerThan(old) && (changed.isOpen(now) || !old.isOpen(now)));
        if (!narrowed.isEmpty()) {
            warnings.add("This leaves less time or fewer attempts to " + Logins.listed(narrowed) + ".");
        }
    }

    private void aboutGradesSetByHand() {
        double most = after.settings().points();
        boolean pointsChanged = most != before.settings().points();
        List<String> above = new ArrayList<>();
        for (Member student : students) {
            AssignmentGrades.Row row = after.grades.of(student);
            boolean isNew = pointsChanged
                    || !row.points().equals(before.grades.of(student).points());
            if (isNew && row.setByHand() && row.points().orElseThrow().compareTo(Points.round(most)) > 0) {
                above.add(student.login() + " (" + row.text() + ")");
            }
        }
        if (!above.isEmpty()) {
            warnings.add("A grade set by hand is more than the assignment's " + Points.text(most) + " points for "
                    + Logins.listed(above) + ".");
        }
    }

    /** The logins of those whose old and new windows meet the condition. */
    private List<String> whose(BiPredicate<Window, Window> condition) {
        return students.stream()
                .filter(student -> condition.test(
                        before.grades.of(student).window(),
                        after.grades.of(student).window()))
                .map(Member::login)
                .toList();
    }
}
