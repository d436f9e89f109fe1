package stones.web.assignment;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import java.util.SortedMap;
import stones.web.common.Refusal;
import stones.web.course.MemberStore;
import stones.web.db.Database;
import stones.web.grading.SectionWindow;

/** Gives a section a window of its own. */
public record SectionService(Database database, ChangeService changes) {
    /** The three times as a request names them. With all of them blank, the section has the assignment's times again. */
    record SectionTimes(Optional<TimeInput> opensAt, Optional<TimeInput> dueAt, Optional<TimeInput> closesAt) {
        Optional<SectionWindow> applyTo(String section, Optional<SectionWindow> old) {
            Instant opens =
                    TimeInput.apply(opensAt, old.map(SectionWindow::opensAt).orElse(null));
            Instant due = TimeInput.apply(dueAt, old.map(SectionWindow::dueAt).orElse(null));
            Instant closes =
                    TimeInput.apply(closesAt, old.map(SectionWindow::closesAt).orElse(null));
            if (opens == null && due == null) {
                return Optional.empty();
            }
            if (opens == null || due == null) {
                throw Refusal.invalid(
                        "A section's window needs both an opening and a deadline. Leave both blank to remove it.");
            }
            Schedule.requireInOrder(opens, due, closes);
            return Optional.of(new SectionWindow(section, opens, due, closes));
        }
    }

    /** How many students each section has. A section that has only a window is listed too. */
    SortedMap<String, Integer> sizes(Assignment assignment) {
        SortedMap<String, Integer> sizes = database.read(db -> MemberStore.sectionSizes(db, assignment.course()));
        assignment.rules().sections().forEach(each -> sizes.putIfAbsent(each.section(), 0));
        return sizes;
    }

    ChangeEffect set(ChangeRequest request, String section, SectionTimes times) {
        return changes.apply(request, (db, assignment, now) -> {
            Optional<SectionWindow> old = assignment.rules().sectionWindow(section);
            if (old.isEmpty()) {
                MemberStore.requireSection(db, assignment.course(), section);
            }
            Optional<SectionWindow> window = times.applyTo(section, old);
            if (window.equals(old)) {
                return ChangeService.Result.NOTHING;
            }
            AssignmentStore.save(db, assignment, assignment.rules().withSection(section, window, now));
            ZoneId zone = assignment.rules().zone();
            return ChangeService.Result.forAll(window.map(set -> "Set the times of section " + section + ": opens "
                            + Times.shown(set.opensAt(), zone) + "; due " + Times.shown(set.dueAt(), zone) + "; closes "
                            + Times.shown(set.closing(), zone) + ".")
                    .orElse("Gave section " + section + " the assignment's own times again."));
        });
    }
}
