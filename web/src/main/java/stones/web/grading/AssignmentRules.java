package stones.web.grading;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says whose window is open, and whether results are out.
 *
 * @param sections those that have a window of their own
 * @param zone the course's, in which late days are counted
 * @param releasedAt when results were released by hand, or were found to be out when the assignment was changed
 */
public record AssignmentRules(
        AssignmentSettings settings,
        List<SectionWindow> sections,
        ZoneId zone,
        @Nullable Instant releasedAt) {
    /** The section gives the times, the time factor stretches them, and an extension can only add to that. */
    public Window window(StudentTerms terms) {
        Optional<SectionWindow> section = sectionWindow(terms.section());
        Extension extension = terms.extension();
        Duration stretch = stretch(terms);
        Instant opens = section.map(SectionWindow::opensAt).orElse(settings.opensAt());
        Instant due = section.map(SectionWindow::dueAt)
                .or(() -> Optional.ofNullable(settings.dueAt()))
                .map(time -> later(time.plus(stretch), extension.dueAt()))
                .orElse(null);
        Optional<Instant> closing = section.map(SectionWindow::closing)
                .or(() -> Optional.ofNullable(settings.closing()))
                .map(time -> time.plus(stretch))
                // Without a closing time, the release closes the assignment, from that very moment.
                .or(() -> Optional.ofNullable(releasedAt).map(time -> time.minusMillis(1)))
                .map(time -> later(later(time, extension.closesAt()), extension.dueAt()));
        TimeLimit limit = timeLimit(terms, opens);
        Optional<Instant> endOfClock = limit == null
                ? Optional.empty()
                : Optional.ofNullable(limit.startedAt()).map(start -> start.plus(limit.length()));
        Instant closes = Stream.concat(closing.stream(), endOfClock.stream())
                .min(Comparator.naturalOrder())
                .orElse(null);
        int attempts = settings.attempts() == 0 ? 0 : settings.attempts() + extension.extraAttempts();
        return new Window(opens, due, closes, attempts, limit);
    }

    /** The time that a student's factor adds, both to their clock and to their deadline. */
    private Duration stretch(StudentTerms terms) {
        Integer minutes = settings.minutes();
        return minutes == null
                ? Duration.ZERO
                : Duration.ofSeconds(Math.round(60 * minutes * (terms.timeFactor() - 1)));
    }

    /** A start from before the opening no longer counts, or a student who was moved to a later sitting would have no time in it. */
    private @Nullable TimeLimit timeLimit(StudentTerms terms, Instant opens) {
        Integer minutes = settings.minutes();
        Instant start = terms.startedAt();
        return minutes == null
                ? null
                : new TimeLimit(
                        stretch(terms)
                                .plusMinutes((long) minutes + terms.extension().extraMinutes()),
                        start == null || start.isBefore(opens) ? null : start);
    }

    public Optional<SectionWindow> sectionWindow(String section) {
        return sections.stream().filter(each -> each.section().equals(section)).findFirst();
    }

    /** The window of a student who has no terms of their own. */
    public Window commonWindow() {
        return window(StudentTerms.NONE);
    }

    /** The common window, those of the sections, and those that these students have before they start. */
    public List<Window> windows(Collection<StudentTerms> students) {
        Stream<StudentTerms> ofSections = sections.stream().map(each -> StudentTerms.NONE.withPlace(each.section(), 1));
        return Stream.of(Stream.of(StudentTerms.NONE), ofSections, students.stream())
                .flatMap(terms -> terms)
                .map(terms -> window(terms.withStart(null)))
                .toList();
    }

    /** Whether it is usual here for one student to be finished while another has not begun. */
    public boolean isStaggered() {
        return settings.minutes() != null || !sections.isEmpty();
    }

    /** The closing of the last window, after which results come out by themselves. Empty if only an instructor releases them. */
    public Optional<Instant> automaticRelease(Collection<StudentTerms> students) {
        if (settings.release() == ReleaseMode.MANUAL || settings.closing() == null) {
            return Optional.empty();
        }
        return windows(students).stream()
                .map(each -> requireNonNull(each.closesAt()))
                .max(Comparator.naturalOrder());
    }

    /**
     * Whether results are out. Each student also waits until their own window has closed.
     *
     * @param students all who have an extension or a time factor. A dropped student counts too, so dropping releases nothing.
     */
    public boolean isReleased(Collection<StudentTerms> students, Instant now) {
        return releasedAt != null
                || automaticRelease(students).filter(now::isAfter).isPresent();
    }

    /** Whether every window has closed, and the results wait only for an instructor. */
    public boolean awaitsRelease(Collection<StudentTerms> students, Instant now) {
        return !isReleased(students, now) && windows(students).stream().allMatch(window -> window.hasClosed(now));
    }

    public AssignmentRules withRelease(@Nullable Instant time) {
        return new AssignmentRules(settings, sections, zone, time);
    }

    /** Moving the closing time into the future, or removing it, takes a release back. */
    public AssignmentRules withSettings(AssignmentSettings changed, Instant now) {
        AssignmentRules unreleased = new AssignmentRules(changed, sections, zone, null);
        boolean reopens = !Objects.equals(changed.closing(), settings.closing())
                && !unreleased.commonWindow().hasClosed(now);
        return reopens ? unreleased : unreleased.withRelease(releasedAt);
    }

    /** Sets or removes one section's window. A new window that has not closed takes a release back. */
    public AssignmentRules withSection(String section, Optional<SectionWindow> window, Instant now) {
        List<SectionWindow> changed = Stream.concat(
                        sections.stream().filter(each -> !each.section().equals(section)), window.stream())
                .sorted(Comparator.comparing(SectionWindow::opensAt).thenComparing(SectionWindow::section))
                .toList();
        boolean reopens = !changed.equals(sections)
                && window.filter(each -> !now.isAfter(each.closing())).isPresent();
        return new AssignmentRules(settings, changed, zone, reopens ? null : releasedAt);
    }

    private static Instant later(Instant time, @Nullable Instant other) {
        return other != null && other.isAfter(time) ? other : time;
    }
}
