package stones.web.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.grader.FeedbackPolicy;
import stones.grader.Outcome;
import stones.grader.program.Judging;

/**
 * One student's progress on one assignment, as far as its reader may see it. Pages and replies get a student's verdicts
 * and score only through this class.
 */
public final class StudentProgress {
    public enum Status {
        NOT_OPEN("Not open yet"),
        NOT_STARTED("Open, not started"),
        OPEN("Open"),
        LATE("Open, but late"),
        CLOSED("Closed"),
        RELEASED("Results are out");

        private final String title;

        Status(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public enum Reader {
        STUDENT,
        /** Nothing is withheld from staff. */
        STAFF
    }

    /** A submission as it may be shown. The verdict is null while it is withheld. */
    public record Entry(
            long id,
            @JsonProperty("case") String caseName,
            int revision,
            Instant receivedAt,
            @Nullable Outcome verdict,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean creditWithdrawn) {}

    private final AssignmentRules rules;
    private final List<AssignmentCase> cases;
    private final StudentWork work;
    /** Made when it is first needed, which a gradebook never does. */
    private @Nullable Map<Long, List<Attempt>> attemptsByCase;

    private final Instant now;
    private final Window window;
    private final Release release;
    private final Reader reader;
    private final boolean released;
    private final boolean showsEverything;

    public StudentProgress(
            AssignmentRules rules,
            List<AssignmentCase> cases,
            Release release,
            StudentWork work,
            Reader reader,
            Instant now) {
        this.rules = rules;
        this.work = work;
        this.now = now;
        this.cases = List.copyOf(cases);
        window = rules.window(work.terms());
        this.release = release;
        this.reader = reader;
        released = release.isOut() && window.hasOpened(now) && window.hasClosed(now) && programsInQueue() == 0;
        showsEverything = released || reader == Reader.STAFF;
    }

    public Window window() {
        return window;
    }

    public Extension extension() {
        return work.terms().extension();
    }

    public List<AssignmentCase> cases() {
        return cases;
    }

    public boolean isOpen() {
        return window.obstacle(now).isEmpty();
    }

    /** An assignment shows no grid until it opens, and a timed one until the student starts it or results are out. */
    public boolean hidesGrids() {
        return (!window.hasOpened(now) || window.needsStart()) && !showsEverything;
    }

    /** A student whose window has been moved to a later time still sees the work that they have done. */
    public boolean showsAssignment() {
        return window.hasOpened(now) || !work.attempts().isEmpty();
    }

    /** Whether the student can see their score, if they have one. */
    public boolean showsScore() {
        return showsAssignment() && showsVerdicts();
    }

    public StudentState state() {
        Grade grade = gradeForStaff();
        long solutions = cases.stream().filter(this::showsASolution).count();
        return new StudentState(
                window,
                !hidesGrids(),
                showsScore(),
                released,
                solutions,
                grade.points(),
                work.manualGrade().isPresent());
    }

    /** On the board, or beside an earlier submission. */
    private boolean showsASolution(AssignmentCase each) {
        CaseRules ofCase = rulesFor(each);
        return (!hidesGrids() && ofCase.showsEverySolution())
                || (!ofCase.tallies().isEmpty()
                        && ofCase.tallies().stream()
                                .map(Tally::revisionId)
                                .distinct()
                                .anyMatch(ofCase::showsSolution));
    }

    /** Whether it is open, or will be once the student presses Start. */
    public boolean takesWork() {
        return window.isOpen(now);
    }

    /** When it is due, or when it closes or the student's own clock ends, if that is sooner. */
    public Optional<Instant> deadline() {
        return Stream.of(window.dueAt(), window.closesAt())
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder());
    }

    public Status status() {
        if (isOpen()) {
            return daysLateNow() > 0 ? Status.LATE : Status.OPEN;
        }
        if (takesWork()) {
            return Status.NOT_STARTED;
        }
        return released ? Status.RELEASED : window.hasOpened(now) ? Status.CLOSED : Status.NOT_OPEN;
    }

    public long daysLateNow() {
        return window.daysLate(now, rules.zone());
    }

    /** The share of its score that an answer sent now would lose. */
    public double penaltyNow() {
        return 1 - rules.settings().shareKept(daysLateNow());
    }

    /** Empty where only an instructor releases the results. */
    public Optional<Instant> automaticRelease() {
        return release.automatic();
    }

    public boolean releaseWaitsForQueue() {
        return release.waitsForQueue();
    }

    public long programsInQueue() {
        return work.attempts().stream().filter(Attempt::isInQueue).count();
    }

    /** Oldest first. */
    public List<Attempt> programs() {
        return work.attempts();
    }

    /** An assignment that takes programs has one case. */
    public CaseRules programRules() {
        return rulesFor(cases.get(0));
    }

    /** As much of a judging as the reader may see. The compiler's message tells no verdict, and is never withheld. */
    public Judging tell(Judging judging) {
        if (isForStaff()) {
            return judging;
        }
        Optional<FeedbackPolicy> policy = showsEverything
                ? Optional.of(FeedbackPolicy.EVERYTHING)
                : rules.settings().feedback().policy();
        return new Judging(
                judging.compileError(),
                policy.isPresent() ? judging.withoutHiddenGrids().groups() : List.of(),
                policy.filter(FeedbackPolicy::givesHints).isPresent() ? judging.counterexample() : null,
                policy.isPresent() ? judging.advice() : null,
                List.of());
    }

    /** How long until an answer would be one more day late. Empty if that never happens. */
    public Optional<Long> millisUntilLater() {
        return window.endOfLateDay(now, rules.zone()).map(this::millisUntil);
    }

    public Optional<Long> millisUntilClosed() {
        return Optional.ofNullable(window.closesAt()).map(this::millisUntil);
    }

    private long millisUntil(Instant time) {
        return Duration.between(now, time).toMillis();
    }

    public CaseRules rulesFor(AssignmentCase each) {
        // A correction calls this for every student and case, where streams would take most of its time.
        List<Tally> tallies = new ArrayList<>();
        attemptsOn(each).forEach(attempt -> tallies.add(Tally.of(attempt)));
        tallies.addAll(work.others().getOrDefault(each.id(), List.of()));
        return new CaseRules(rules, window, each, tallies, showsEverything, now);
    }

    public boolean isForStaff() {
        return reader == Reader.STAFF;
    }

    public boolean showsVerdicts() {
        return showsEverything || rules.settings().feedback().policy().isPresent();
    }

    /** The next moment at which the clock alone may let the student see more. */
    public Optional<Instant> nextChangeByClock() {
        // Nothing says when the queue will be empty.
        Instant queueMayBeEmpty = release.waitsForQueue() ? now.plusSeconds(30) : null;
        return Stream.of(
                        window.opensAt(), window.closesAt(), release.automatic().orElse(null), queueMayBeEmpty)
                .filter(time -> time != null && !now.isAfter(time))
                .min(Comparator.naturalOrder())
                .map(time -> time.plusMillis(1));
    }

    /** Empty while it is withheld. */
    public Optional<Grade> grade() {
        return showsVerdicts() ? Optional.of(gradeForStaff()) : Optional.empty();
    }

    /** Also while it is withheld from the student. */
    public Grade gradeForStaff() {
        return Grade.of(rules, cases(), work);
    }

    /** Some of this student's attempts, as the reader may see them. */
    public List<Entry> entries(List<Attempt> attempts) {
        Map<Long, String> names = cases.stream().collect(toMap(AssignmentCase::id, AssignmentCase::name));
        return attempts.stream()
                .map(each -> entry(each, requireNonNull(names.get(each.caseId()))))
                .toList();
    }

    /** How many answers the student has sent to this case. */
    public int answersTo(AssignmentCase each) {
        return rulesFor(each).tallies().stream().mapToInt(Tally::answers).sum();
    }

    public int answers() {
        return cases.stream().mapToInt(this::answersTo).sum();
    }

    public Optional<Instant> firstAnswerAt() {
        return work.attempts().stream()
                .min(Comparator.comparingLong(Attempt::id))
                .map(Attempt::receivedAt);
    }

    public Optional<Entry> lastAnswerTo(AssignmentCase each) {
        return attemptsOn(each).stream()
                .max(Comparator.comparingLong(Attempt::id))
                .map(last -> entry(last, each.name()));
    }

    /** The next case that counts. Empty after the last. */
    public Optional<AssignmentCase> caseAfter(AssignmentCase present) {
        return casesToAnswer().stream().filter(each -> each.id() > present.id()).findFirst();
    }

    /** False while that is withheld. */
    public boolean hasSolved(AssignmentCase each, long revisionId) {
        return showsVerdicts() && rulesFor(each).hasSolved(revisionId);
    }

    /** Those that are not voided. */
    public List<AssignmentCase> casesToAnswer() {
        return cases.stream().filter(each -> !each.voided()).toList();
    }

    public List<AssignmentCase> unansweredCases() {
        return casesToAnswer().stream()
                .filter(each -> attemptsOn(each).isEmpty())
                .toList();
    }

    public int answeredCases() {
        return casesToAnswer().size() - unansweredCases().size();
    }

    private List<Attempt> attemptsOn(AssignmentCase each) {
        if (attemptsByCase == null) {
            attemptsByCase = work.attempts().stream().collect(groupingBy(Attempt::caseId));
        }
        return attemptsByCase.getOrDefault(each.id(), List.of());
    }

    private Entry entry(Attempt attempt, String name) {
        Outcome verdict = showsVerdicts() ? attempt.verdict() : null;
        return new Entry(attempt.id(), name, attempt.revision(), attempt.receivedAt(), verdict, !attempt.earnsCredit());
    }
}
