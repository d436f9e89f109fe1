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
 */
public record AssignmentRules(
        AssignmentSettings settings, List<SectionWindow> sections, ZoneId zone, ReleaseState state) {
    public @Nullable Instant releasedAt() {
        return state.releasedAt();
    }
    /** The section gives the times, the time factor stretches them, and an extension can only add to that. */
    public Window window(StudentTerms terms) {
        Optional<SectionWindow> section = windowsOf(terms.sections()).stream().reduce(SectionWindow::spanning);
        Extension extension = terms.extension();
        Duration stretch = stretch(terms);
        Instant opens = section.map(SectionWindow::opensAt).orElseGet(() -> openingWithoutSection(terms.startedAt()));
        Instant due = section.map(SectionWindow::dueAt)
                .or(() -> Optional.ofNullable(settings.dueAt()))
                .map(time -> later(time.plus(stretch), extension.dueAt()))
                .orElse(null);
        Optional<Instant> closing = section.map(SectionWindow::closing)
                .or(() -> Optional.ofNullable(settings.closing()))
                .map(time -> time.plus(stretch))
                // Without a closing time, the release closes the assignment, from that very moment.
                .or(() -> Optional.ofNullable(releasedAt()).map(time -> time.minusMillis(1)))
                .map(time -> later(later(time, extension.closesAt()), extension.dueAt()));
        TimeLimit limit = timeLimit(terms, opens);
        Optional<Instant> endOfClock = limit == null
                ? Optional.empty()
                : Optional.ofNullable(limit.startedAt()).map(start -> start.plus(limit.length()));
        Instant closes = Stream.concat(closing.stream(), endOfClock.stream())
                .min(Comparator.naturalOrder())
                .orElse(null);
        int attempts = settings.attempts() == 0 ? 0 : settings.attempts() + extension.extraAttempts();
        return new Window(opens, due, closes, attempts, limit, hiddenBy(terms, section.isPresent()));
    }

    /**
     * Whoever has no section's times waits for the first section. They do not where the assignment's own times are an earlier
     * sitting, or where they have started already.
     */
    private Instant openingWithoutSection(@Nullable Instant start) {
        Instant own = settings.opensAt();
        Instant first = sections.isEmpty() ? own : later(own, sections.get(0).opensAt());
        Instant deadline = settings.dueAt() != null ? settings.dueAt() : settings.closesAt();
        // A deadline includes its whole minute, in which the first section may open.
        boolean sitsEarlier = (deadline != null && !deadline.isAfter(first.plus(Duration.ofMinutes(1))))
                || (start != null && !start.isBefore(own) && start.isBefore(first));
        return sitsEarlier ? own : first;
    }

    private @Nullable Obstacle hiddenBy(StudentTerms terms, boolean hasSectionWindow) {
        Extension extension = terms.extension();
        if (state.neverOpened() && !hasSectionWindow && extension.dueAt() == null && extension.closesAt() == null) {
            return Obstacle.NOT_OPEN;
        }
        return needsAdmission() && !terms.admitted() ? Obstacle.NOT_ADMITTED : null;
    }

    /** A guest may be a student under a second name, who wants a look at an exam. A contest is open to all. */
    public boolean needsAdmission() {
        return !settings.scoreboard() && (settings.isTimedOrHeld() || !sections.isEmpty());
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

    /** The windows of those of these sections that have one. */
    public List<SectionWindow> windowsOf(List<String> names) {
        return sections.stream()
                .filter(each -> SectionNames.contains(names, each.section()))
                .toList();
    }

    public Optional<SectionWindow> sectionWindow(String section) {
        return windowsOf(List.of(section)).stream().findFirst();
    }

    /** The window of a student who has no terms of their own. */
    public Window commonWindow() {
        return window(StudentTerms.NONE);
    }

    /** The common window, those of the sections, and those that these students have before they start. */
    public List<Window> windows(Collection<StudentTerms> students) {
        Stream<StudentTerms> ofSections = sections.stream().map(each -> StudentTerms.in(List.of(each.section())));
        return Stream.of(Stream.of(StudentTerms.NONE), ofSections, students.stream())
                .flatMap(terms -> terms)
                .map(terms -> window(terms.withStart(null)))
                .toList();
    }

    /** Whether it is usual here for one student to be finished while another has not begun. */
    public boolean isStaggered() {
        return settings.minutes() != null || !sections.isEmpty();
    }

    /** Whether one student can be shown the grids while another is not. */
    public boolean opensByStudent() {
        return isStaggered() || needsAdmission() || state.neverOpened();
    }

    /**
     * Results come out by themselves when the last window has closed.
     *
     * @param students all who have an extension or a time factor. A dropped student counts too, so dropping releases nothing.
     */
    public Release release(Collection<StudentTerms> students, Instant now) {
        Optional<Instant> automatic = settings.release() == ReleaseMode.MANUAL || settings.closing() == null
                ? Optional.empty()
                : windows(students).stream()
                        .map(each -> later(requireNonNull(each.closesAt()), state.releaseNotBefore()))
                        .max(Comparator.naturalOrder());
        return new Release(
                automatic,
                releasedAt() != null || automatic.filter(now::isAfter).isPresent(),
                false);
    }

    /** Whether every window has closed, and the results are not out. */
    public boolean awaitsRelease(Collection<StudentTerms> students, Instant now) {
        return !release(students, now).isOut() && hasClosed(students, now);
    }

    /** Whether every window has closed. */
    public boolean hasClosed(Collection<StudentTerms> students, Instant now) {
        return windows(students).stream().allMatch(window -> window.hasClosed(now));
    }

    public AssignmentRules withRelease(@Nullable Instant time) {
        return new AssignmentRules(settings, sections, zone, state.withReleasedAt(time));
    }

    public AssignmentRules withReleaseNotBefore(Instant time) {
        return new AssignmentRules(settings, sections, zone, new ReleaseState(releasedAt(), time, state.neverOpened()));
    }

    /** A release is taken back by moving the closing time into the future, by removing it, and by choosing release by hand. */
    public AssignmentRules withSettings(AssignmentSettings changed, Instant now) {
        if (!changed.changesReleaseOf(settings)) {
            return new AssignmentRules(changed, sections, zone, state);
        }
        boolean byHand = changed.release() == ReleaseMode.MANUAL;
        boolean reopens = !Objects.equals(changed.closing(), settings.closing()) && !changed.hasClosed(now);
        // Without a closing time, results are out only because an instructor released them.
        boolean heldBack = byHand && settings.release() == ReleaseMode.AUTO && changed.closing() != null;
        boolean staysHidden = state.neverOpened() && byHand && changed.hasClosed(now);
        return new AssignmentRules(
                changed,
                sections,
                zone,
                new ReleaseState(reopens || heldBack ? null : releasedAt(), null, staysHidden));
    }

    /** Sets or removes one section's window. A new window that has not closed takes a release back. */
    public AssignmentRules withSection(String section, Optional<SectionWindow> window, Instant now) {
        List<SectionWindow> replaced = windowsOf(List.of(section));
        List<SectionWindow> changed = Stream.concat(
                        sections.stream().filter(each -> !replaced.contains(each)), window.stream())
                .sorted(Comparator.comparing(SectionWindow::opensAt).thenComparing(SectionWindow::section))
                .toList();
        boolean reopens = !changed.equals(sections)
                && window.filter(each -> !now.isAfter(each.closing())).isPresent();
        return new AssignmentRules(settings, changed, zone, reopens ? state.withReleasedAt(null) : state);
    }

    private static Instant later(Instant time, @Nullable Instant other) {
        return other != null && other.isAfter(time) ? other : time;
    }
}
