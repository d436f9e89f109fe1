package stones.web.grading;

import java.time.Instant;
import java.util.Collection;
import java.util.List;

/** An assignment's status as its staff are told it, which takes in every section and every extension. */
public record ClassStatus(String title, boolean isOpen) {
    /** The students are those who have an extension or a time factor. */
    public static ClassStatus of(
            AssignmentRules rules, Collection<StudentTerms> students, Release release, Instant now) {
        if (rules.commonWindow().isOpen(now) && rules.sections().isEmpty()) {
            return new ClassStatus("Open", true);
        }
        List<String> sitting = rules.sections().stream()
                .map(SectionWindow::section)
                .filter(section ->
                        rules.window(StudentTerms.in(List.of(section))).isOpen(now))
                .toList();
        if (!sitting.isEmpty()) {
            return new ClassStatus("Open for " + SectionNames.joined(sitting), true);
        }
        List<Window> windows = rules.windows(students);
        if (windows.stream().anyMatch(window -> window.isOpen(now))) {
            return new ClassStatus(
                    rules.commonWindow().isOpen(now)
                            ? "Open for those without a section's times"
                            : "Open for those with extra time",
                    true);
        }
        if (windows.stream().noneMatch(window -> window.hasOpened(now))) {
            return new ClassStatus(
                    rules.state().neverOpened() ? "Hidden from students" : StudentProgress.Status.NOT_OPEN.title(),
                    false);
        }
        if (!rules.hasClosed(students, now)) {
            return new ClassStatus("Between sittings", false);
        }
        return new ClassStatus(
                (release.isOut() ? StudentProgress.Status.RELEASED : StudentProgress.Status.CLOSED).title(), false);
    }
}
