package stones.web.assignment.change;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import stones.web.account.Logins;
import stones.web.common.Times;
import stones.web.course.ChangeEffect;
import stones.web.grading.AssignmentRules;
import stones.web.grading.FeedbackLevel;
import stones.web.grading.Obstacle;
import stones.web.grading.StudentState;
import stones.web.grading.Window;

/** Says, by name, what a change does to students in one assignment besides moving their grades. */
final class ChangeWarnings {
    private final Difference difference;
    private final AssignmentRules oldRules;
    private final AssignmentRules rules;
    private final boolean wasReleased;
    private final boolean isReleased;
    /** An assignment that takes programs shows no solution, whatever its feedback. */
    private final boolean hasSolutions;

    private final Instant now;
    private final List<String> warnings = new ArrayList<>();

    private ChangeWarnings(Difference difference) {
        this.difference = difference;
        oldRules = difference.before().assignment().rules();
        rules = difference.after().assignment().rules();
        wasReleased = difference.before().release().isOut();
        isReleased = difference.after().release().isOut();
        hasSolutions = !difference.after().assignment().takesPrograms();
        now = difference.after().now();
    }

    /** They tell no grade. Those about solutions come first, as they cannot be undone. */
    static List<String> of(Difference difference) {
        ChangeWarnings all = new ChangeWarnings(difference);
        all.aboutResults();
        all.aboutSolutions();
        all.aboutFeedback();
        all.aboutGrids();
        all.aboutSolutionsAlreadySeen();
        all.aboutRelease();
        all.aboutWindows();
        all.aboutScoreboard();
        return all.warnings;
    }

    static List<String> ofFallingGrades(List<ChangeEffect.GradeChange> grades) {
        Map<String, List<String>> byAssignment = new LinkedHashMap<>();
        grades.stream()
                .filter(ChangeEffect.GradeChange::falls)
                .forEach(grade -> byAssignment
                        .computeIfAbsent(grade.assignment(), slug -> new ArrayList<>())
                        .add(grade.login() + " (" + grade.inWords() + ")"));
        return byAssignment.entrySet().stream()
                .map(each ->
                        "In " + each.getKey() + ": This lowers the grade of " + Logins.listed(each.getValue()) + ".")
                .toList();
    }

    private void aboutResults() {
        boolean named = warn(
                "This releases the " + results() + " at once, to %s.",
                (old, changed) -> !old.seesResults() && changed.seesResults());
        if (!named && !wasReleased && isReleased) {
            warnings.add(
                    "This releases the " + results() + ". Each student sees them once their own window has closed.");
        }
    }

    private String results() {
        return hasSolutions ? "results and the solutions" : "results";
    }

    private void aboutSolutions() {
        if (!hasSolutions) {
            return;
        }
        warn(
                "This shows solutions at once to %s.",
                (old, changed) ->
                        changed.solutions() > old.solutions() && (old.seesResults() || !changed.seesResults()));
        if (rules.settings().feedback() == FeedbackLevel.FULL
                && oldRules.settings().feedback() != FeedbackLevel.FULL) {
            warnings.add(
                    "Under full feedback, a student sees a case's solution as soon as that case is over for them.");
        }
    }

    private void aboutFeedback() {
        if (oldRules.settings().feedback().policy().isEmpty()
                && rules.settings().feedback().policy().isPresent()) {
            warnings.add("This shows students their verdicts and scores at once.");
        }
    }

    private void aboutGrids() {
        if (rules.sections().isEmpty() && !showsGrids(oldRules.commonWindow()) && showsGrids(rules.commonWindow())) {
            warnings.add("This opens the assignment now, so students can see its grids.");
        } else {
            warn(
                    "This shows the grids now to %s.",
                    (old, changed) -> !old.seesGrids() && changed.seesGrids() && !changed.seesResults());
        }
        warnOfWindows(
                "This opens the assignment now, so that it can be started by %s.",
                (old, changed) -> !old.hasOpened(now) && changed.isOpen(now) && changed.needsStart());
    }

    private boolean showsGrids(Window window) {
        return window.hasOpened(now) && !window.needsStart();
    }

    private void aboutSolutionsAlreadySeen() {
        BiPredicate<StudentState, StudentState> reopens =
                (old, changed) -> old.window().hasOpened(now)
                        && old.window().hasClosed(now)
                        && !changed.window().hasClosed(now);
        warn(
                "This reopens the assignment after they may have seen the " + (hasSolutions ? "solutions" : "results")
                        + ", for %s.",
                reopens.and((old, changed) -> old.solutions() > 0));
        if (hasSolutions && oldRules.settings().feedback() == FeedbackLevel.FULL) {
            warnOfWindows(
                    "Under full feedback, a student who had run out of attempts on a case has seen its solution. This gives more attempts to %s.",
                    (old, changed) -> changed.allowsMoreAttemptsThan(old));
        }
        if (rules.isStaggered()) {
            warn(
                    "This gives more time after the end, when the grids may be known, to %s.",
                    reopens.and((old, changed) -> old.solutions() == 0));
        }
    }

    private void aboutRelease() {
        Optional<Instant> planned = difference.before().release().automatic();
        Optional<Instant> automatic = difference.after().release().automatic();
        if (wasReleased && !isReleased) {
            warnings.add("This takes the release back, so the results are hidden again.");
        } else if (difference.releaseIsKept()) {
            warnings.add("The results still come out on " + shown(automatic.orElseThrow())
                    + ", as planned. An instructor can release them sooner.");
        } else if (!isReleased
                && automatic.isPresent()
                && planned.filter(time -> !time.isAfter(automatic.get())).isEmpty()) {
            warnings.add("The " + results() + " will come out by themselves on " + shown(automatic.get())
                    + ", which is sooner than before.");
        }
    }

    private void aboutWindows() {
        warnOfWindows(
                "This gives a new Start, with the full time, to %s. They may have seen the grids.",
                (old, changed) -> showsGrids(old) && changed.needsStart());
        warnOfWindows(
                "This ends the assignment now for %s. They can submit nothing more.",
                (old, changed) -> !old.hasClosed(now) && changed.hasClosed(now));
        warnOfWindows(
                "This hides the assignment, until it opens for them, from %s.",
                (old, changed) -> old.hasOpened(now) && now.isBefore(changed.opensAt()));
        warnOfWindows(
                "This hides the assignment from guests until you admit them on the roster. That is %s.",
                (old, changed) -> old.hiddenBy() == null && changed.hiddenBy() == Obstacle.NOT_ADMITTED);
        warnOfWindows(
                "This leaves less time or fewer attempts to %s.",
                (old, changed) -> changed.isNarrowerThan(old) && (old.hasClosed(now) || !changed.hasClosed(now)));
    }

    private void aboutScoreboard() {
        Instant oldFreeze = oldRules.settings().freezeAt();
        Instant freeze = rules.settings().freezeAt();
        if (!rules.settings().scoreboard()) {
            return;
        }
        if (!oldRules.settings().scoreboard()) {
            warnings.add(
                    "The scoreboard shows every student's name or alias, with what they have solved, to the whole course.");
        } else if (oldFreeze != null
                && oldFreeze.isBefore(now)
                && !wasReleased
                && (isReleased || freeze == null || freeze.isAfter(oldFreeze))) {
            warnings.add("This shows students results that the scoreboard's freeze has hidden so far.");
        }
    }

    static List<String> ofGradesSetByHand(Difference difference) {
        BigDecimal most = difference.after().assignment().settings().maximum();
        boolean pointsChanged =
                most.compareTo(difference.before().assignment().settings().maximum()) != 0;
        List<String> above = difference.students().stream()
                .filter(each -> each.after().setByHand()
                        && (pointsChanged
                                || !each.after().points().equals(each.before().points())))
                .filter(each -> each.after().points().orElseThrow().compareTo(most) > 0)
                .map(each -> each.member().login() + " ("
                        + each.after().points().orElseThrow().toPlainString() + ")")
                .toList();
        return above.isEmpty()
                ? List.of()
                : List.of("A grade set by hand is more than the assignment's " + most.toPlainString() + " points for "
                        + Logins.listed(above) + ".");
    }

    private String shown(Instant time) {
        return Times.shown(time, rules.zone());
    }

    private void warnOfWindows(String text, BiPredicate<Window, Window> condition) {
        warn(text, (old, changed) -> condition.test(old.window(), changed.window()));
    }

    /** Puts those who meet the condition in place of the text's %s, and returns whether there are any. */
    private boolean warn(String text, BiPredicate<StudentState, StudentState> condition) {
        List<String> logins = difference.whose(condition);
        return !logins.isEmpty() && warnings.add(text.replace("%s", Logins.listed(logins)));
    }
}
