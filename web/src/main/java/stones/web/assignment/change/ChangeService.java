package stones.web.assignment.change;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.web.account.AccountStore;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.progress.AttemptStore;
import stones.web.assignment.progress.ClassGradeService;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditNote;
import stones.web.course.AuditStore;
import stones.web.course.ChangeEffect;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.db.LockScope;
import stones.web.grading.StudentTerms;

/**
 * Runs every change to a course, its members or its assignments, and compares what students have before and after. Only a
 * change that is about the release can bring it forward, and all else that it shows, shortens or lowers is reported.
 *
 * <p>A preview runs the very same change and then undoes it, so the two cannot differ. Classes are graded once the
 * transaction is over, so that no submission waits for that.
 */
public record ChangeService(Database database, Clock clock) {
    /** A change to one assignment. */
    @FunctionalInterface
    public interface Change {
        Result apply(Handle db, Assignment assignment, Instant now);

        default Change and(Change next) {
            return (db, assignment, now) -> {
                Result first = apply(db, assignment, now);
                Result second = next.apply(db, AssignmentStore.reload(db, assignment), now);
                return new Result(
                        Stream.concat(first.notes.stream(), second.notes.stream())
                                .toList(),
                        Stream.concat(first.warnings.stream(), second.warnings.stream())
                                .toList(),
                        first.isAboutRelease || second.isAboutRelease);
            };
        }
    }

    /** What to tell the students and the audit log, and what to warn the instructor of. */
    public record Result(List<AuditNote> notes, List<String> warnings, boolean isAboutRelease) {
        public static final Result NOTHING = new Result(List.of(), List.of());

        public Result(List<AuditNote> notes, List<String> warnings) {
            this(notes, warnings, false);
        }

        public static Result forAll(String summary) {
            return new Result(List.of(AuditNote.forAll(summary)), List.of());
        }

        /** For a change to the release itself, or to the times for which it waits. */
        public Result aboutRelease(boolean isSo) {
            return new Result(notes, warnings, isSo);
        }
    }

    /** What a change to a course or to people returned, and what it does in their assignments. */
    public record Compared<T>(T result, List<ChangeEffect.GradeChange> grades, List<String> warnings) {
        /** What an earlier change and this one do together. */
        public <R> Compared<R> after(Compared<?> earlier, R joinedResult) {
            return new Compared<>(
                    joinedResult,
                    Stream.concat(earlier.grades.stream(), grades.stream()).toList(),
                    Stream.concat(earlier.warnings.stream(), warnings.stream()).toList());
        }

        /** For a preview that has no table of grades. */
        public List<String> warningsAndFallingGrades() {
            return Stream.concat(warnings.stream(), ChangeWarnings.ofFallingGrades(grades).stream())
                    .toList();
        }
    }

    private record Applied<T>(T result, List<ComparisonService> comparisons, long lastSubmission) {}

    public ChangeEffect apply(ChangeRequest request, Change change) {
        CourseAccess actor = request.context().access();
        Assignment named = request.context().assignment();
        reserveFor(actor.course(), request.permit());
        Applied<Result> applied = database.writeOrDryRun(AssignmentStore.scope(named), request.dryRun(), db -> {
            CourseStore.requireAccess(db, actor);
            Instant now = clock.instant();
            Applied<Result> made = compare(
                    db,
                    List.of(Reach.wholeClass(AssignmentStore.reload(db, named))),
                    () -> change.apply(db, AssignmentStore.reload(db, named), now),
                    // Assistants grant extensions, but may not release.
                    result -> result.isAboutRelease && actor.isInstructor());
            made.result.notes.forEach(note -> AuditStore.add(db, actor, now, named.id(), note, request.reason()));
            if (made.comparisons.get(0).releasesByItself()) {
                AuditStore.add(
                        db,
                        actor,
                        now,
                        named.id(),
                        AuditNote.forAll("The results came out, because the last window had now closed."),
                        "");
            }
            return made;
        });
        finishMarking(applied.comparisons);
        Difference difference = database.read(db -> applied.comparisons.get(0).difference(db, applied.lastSubmission));
        String summary = applied.result.notes.stream()
                .map(AuditNote::summary)
                .distinct()
                .limit(5)
                .collect(joining(" "));
        return new ChangeEffect(
                summary.isEmpty() ? ChangeEffect.NOTHING : summary,
                difference.grades(),
                Stream.of(
                                ChangeWarnings.of(difference),
                                ChangeWarnings.ofGradesSetByHand(difference),
                                applied.result.warnings)
                        .flatMap(List::stream)
                        .toList());
    }

    /** For a change to the course's own settings. The change is given the course as it now is. */
    public <T> Compared<T> ofCourse(
            CourseAccess actor, boolean dryRun, WorkPermit permit, BiFunction<Handle, Course, T> change) {
        reserveFor(actor.course(), permit);
        return report(
                database.writeOrDryRun(CourseStore.scope(actor.course()), dryRun, db -> {
                    Course course = CourseStore.requireAccess(db, actor);
                    List<Reach> reach = AssignmentStore.all(db, course).stream()
                            .map(Reach::wholeClass)
                            .toList();
                    return compare(db, reach, () -> change.apply(db, course), result -> false);
                }),
                Assignment::slug);
    }

    /** For a change that adds, changes or drops these people on a roster. */
    public <T> Compared<T> ofMembers(
            CourseAccess actor, Set<String> logins, boolean dryRun, WorkPermit permit, Function<Handle, T> change) {
        return ofMembers(actor, db -> MemberStore.among(db, actor.course(), logins), dryRun, permit, change);
    }

    /** The same for a change that was planned beforehand. It must check that these are still its people who are members. */
    public <T> Compared<T> ofMembers(
            CourseAccess actor, List<Member> members, boolean dryRun, WorkPermit permit, Function<Handle, T> change) {
        return ofMembers(actor, db -> members, dryRun, permit, change);
    }

    private <T> Compared<T> ofMembers(
            CourseAccess actor,
            Function<Handle, List<Member>> members,
            boolean dryRun,
            WorkPermit permit,
            Function<Handle, T> change) {
        reserveFor(actor.course(), permit);
        return report(
                database.writeOrDryRun(MemberStore.scopeOfWindows(actor.course()), dryRun, db -> {
                    Course course = CourseStore.requireAccess(db, actor);
                    List<Member> reached = members.apply(db);
                    List<Reach> reach = reach(db, course, reached, Map.of());
                    Set<Long> ids = reached.stream().map(Member::id).collect(toSet());
                    boolean matters = !ids.isEmpty()
                            && reach.stream()
                                    .anyMatch(each -> each.assignment().rules().opensByStudent());
                    return compare(
                            db,
                            reach,
                            () -> Optional.of(matters ? TermsStore.fromRoster(db, course, ids) : Map.of()),
                            () -> change.apply(db),
                            result -> false);
                }),
                Assignment::slug);
    }

    /** Notes, in short writes, each grade of a class that a change has left for an LMS. The server calls this too, in case it was stopped before. */
    public void finishMarking() {
        database.read(GradeOutboxStore::coursesToMark).forEach(this::finishMarking);
    }

    private void finishMarking(List<ComparisonService> comparisons) {
        Set<Long> changed = comparisons.stream()
                .map(each -> each.assignment().course().id())
                .collect(toSet());
        database.read(GradeOutboxStore::coursesToMark).stream()
                .filter(course -> changed.contains(course.id()))
                .forEach(this::finishMarking);
    }

    private void finishMarking(Course course) {
        database.writeInBatches(CourseStore.scope(course), db -> GradeOutboxStore.markSome(db, course));
    }

    /** For the deletion of an account. It has nothing afterwards, so only the release is watched. */
    public <T> Compared<T> ofDeletion(long account, boolean dryRun, Function<Handle, T> change) {
        return ofAccounts(
                dryRun,
                db -> CourseStore.ofAccount(db, account).stream()
                        .flatMap(course -> reach(db, course, List.of(), Map.of()).stream())
                        .toList(),
                change);
    }

    /**
     * For a change that gives all that some accounts have to others.
     *
     * @param keptByRemoved the ids of the accounts
     */
    public <T> Compared<T> ofMerges(Map<Long, Long> keptByRemoved, boolean dryRun, Function<Handle, T> change) {
        Map<Long, Long> heirs = new HashMap<>(keptByRemoved);
        keptByRemoved.values().forEach(kept -> heirs.put(kept, kept));
        return ofAccounts(
                dryRun,
                db -> {
                    Set<String> logins = heirs.keySet().stream()
                            .map(id -> AccountStore.get(db, id).login())
                            .collect(toSet());
                    Map<Long, Course> courses = new TreeMap<>();
                    keptByRemoved.keySet().stream()
                            .flatMap(id -> CourseStore.ofAccount(db, id).stream())
                            .forEach(course -> courses.put(course.id(), course));
                    return courses.values().stream()
                            .flatMap(course -> reach(db, course, MemberStore.among(db, course, logins), heirs).stream())
                            .toList();
                },
                change);
    }

    private <T> Compared<T> ofAccounts(
            boolean dryRun, Function<Handle, List<Reach>> reach, Function<Handle, T> change) {
        return report(
                database.writeOrDryRun(
                        LockScope.EVERYTHING,
                        dryRun,
                        db -> compare(db, reach.apply(db), () -> change.apply(db), result -> false)),
                assignment -> assignment.course().slug() + "/" + assignment.slug());
    }

    private static List<Reach> reach(Handle db, Course course, List<Member> members, Map<Long, Long> heirs) {
        List<Member> students =
                members.stream().filter(member -> member.role() == Role.STUDENT).toList();
        return AssignmentStore.all(db, course).stream()
                .map(each -> new Reach(each, Optional.of(students), heirs))
                .toList();
    }

    private void reserveFor(Course course, WorkPermit permit) {
        database.reserve(permit, db -> ClassGradeService.bytes(db, course));
    }

    private <T> Applied<T> compare(Handle db, List<Reach> reach, Supplier<T> change, Predicate<T> isAboutRelease) {
        return compare(db, reach, Optional::empty, change, isAboutRelease);
    }

    private <T> Applied<T> compare(
            Handle db,
            List<Reach> reach,
            Supplier<Optional<Map<Long, StudentTerms>>> roster,
            Supplier<T> change,
            Predicate<T> isAboutRelease) {
        Instant now = clock.instant();
        Optional<Map<Long, StudentTerms>> before = roster.get();
        List<ComparisonService> comparisons = reach.stream()
                .map(each -> new ComparisonService(db, each, before, now))
                .toList();
        T result = change.get();
        Optional<Map<Long, StudentTerms>> read = roster.get();
        // A map is compared with itself at once, so an unchanged roster is not gone through for each assignment.
        Optional<Map<Long, StudentTerms>> after = read.equals(before) ? before : read;
        comparisons.forEach(each -> each.finish(db, after, isAboutRelease.test(result)));
        return new Applied<>(result, comparisons, AttemptStore.lastId(db));
    }

    private <T> Compared<T> report(Applied<T> applied, Function<Assignment, String> name) {
        finishMarking(applied.comparisons);
        List<ChangeEffect.GradeChange> grades = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (ComparisonService comparison : applied.comparisons) {
            Difference difference = database.read(db -> comparison.difference(db, applied.lastSubmission));
            grades.addAll(difference.grades());
            ChangeWarnings.of(difference)
                    .forEach(warning -> warnings.add("In " + name.apply(comparison.assignment()) + ": " + warning));
        }
        return new Compared<>(applied.result, grades, warnings);
    }
}
