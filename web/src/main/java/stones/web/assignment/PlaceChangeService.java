package stones.web.assignment;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.web.account.Logins;
import stones.web.course.Course;
import stones.web.grading.AssignmentRules;
import stones.web.grading.StudentTerms;
import stones.web.grading.Window;

/** Deals with what a roster's change does to windows. It runs in the caller's transaction, before the roster is saved. */
public final class PlaceChangeService {
    private PlaceChangeService() {}

    public static List<String> warnings(Handle db, Course course, List<PlaceChange> changes, Instant now) {
        List<String> warnings = new ArrayList<>();
        for (Assignment assignment : changes.isEmpty() ? List.<Assignment>of() : staggered(db, course)) {
            AssignmentRules rules = assignment.rules();
            Map<Long, StudentTerms> terms = TermsStore.byStudent(db, assignment);
            boolean wasReleased = rules.isReleased(terms.values(), now);
            Map<String, List<String>> loginsByEffect = new LinkedHashMap<>();
            for (PlaceChange change : changes) {
                StudentTerms old = terms.getOrDefault(change.student().id(), StudentTerms.NONE);
                StudentTerms changed = old.withPlace(change.section(), change.timeFactor());
                terms.put(change.student().id(), changed);
                effect(rules.window(old), rules.window(changed), now)
                        .ifPresent(effect -> loginsByEffect
                                .computeIfAbsent(effect, key -> new ArrayList<>())
                                .add(change.student().login()));
            }
            loginsByEffect.forEach((effect, logins) ->
                    warnings.add("In " + assignment.slug() + ", " + effect + " for " + Logins.listed(logins) + "."));
            if (!wasReleased && rules.isReleased(terms.values(), now)) {
                warnings.add("In " + assignment.slug()
                        + ", this closes the last window, and so releases the results and the solutions.");
            }
        }
        return warnings;
    }

    /** Call this before a section or a time factor changes. Results that are out stay out, and the LMS learns of any grade that moves. */
    public static void prepare(Handle db, Course course, Instant now) {
        for (Assignment assignment : staggered(db, course)) {
            if (ClassGradeService.isReleased(db, assignment, now)) {
                AssignmentStore.keepReleased(db, assignment, now);
            }
            GradeOutboxStore.markClass(db, assignment);
        }
    }

    private static List<Assignment> staggered(Handle db, Course course) {
        return AssignmentStore.all(db, course).stream()
                .filter(each -> each.rules().isStaggered())
                .toList();
    }

    private static Optional<String> effect(Window old, Window changed, Instant now) {
        if (old.hasClosed(now) && !changed.hasClosed(now)) {
            return Optional.of("this gives more time after the end, when the grids or the solutions may be known,");
        }
        if (old.start().isPresent() && changed.needsStart()) {
            return Optional.of("this gives a new Start with the full time, on grids that they have seen,");
        }
        if (!old.isOpen(now) && changed.isOpen(now)) {
            return Optional.of("this opens the window now");
        }
        if (!old.hasClosed(now) && !changed.isOpen(now) && (old.isOpen(now) || changed.hasClosed(now))) {
            return Optional.of("this closes the window now");
        }
        if (old.isOpen(now) && changed.isNarrowerThan(old)) {
            return Optional.of("this shortens the time that is left");
        }
        boolean movesPastDeadline = !Objects.equals(old.dueAt(), changed.dueAt())
                && Stream.of(old, changed).map(Window::dueAt).anyMatch(due -> due != null && due.isBefore(now));
        return movesPastDeadline
                ? Optional.of("this moves a deadline that has passed, which can change a late penalty,")
                : Optional.empty();
    }
}
