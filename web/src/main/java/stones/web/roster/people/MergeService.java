package stones.web.roster.people;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.testcases.Words;
import stones.web.account.Account;
import stones.web.account.AccountService;
import stones.web.account.AccountStore;
import stones.web.account.CredentialStore;
import stones.web.account.Logins;
import stones.web.assignment.change.ChangeService;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Person;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.roster.MemberLinkService;

/** Makes one account of two that belong to the same person. A dry run does the same and undoes it, to learn its warnings. */
public record MergeService(Database database, ChangeService changes, Clock clock) {
    /** A merge takes some dozens of statements for each assignment, and on SQLite all other writes wait. */
    private static final int PAIRS_PER_WRITE = 10;

    /**
     * What some merges did.
     *
     * @param warnings for each pair, of which the first says what every merge does
     * @param members what the course's roster says of both accounts afterwards
     */
    public record Merged(List<List<String>> warnings, List<Member> members) {}

    Duplicates duplicates(Course course, WorkPermit permit) {
        return database.read(permit, MemberStore.sizeOf(course), db -> {
            Set<Long> known = MergeStore.knownToLms(db, course);
            List<Member> students = students(db, course);
            return Duplicates.between(
                    students.stream()
                            .filter(student -> !known.contains(student.id()))
                            .toList(),
                    students.stream()
                            .filter(student -> known.contains(student.id()))
                            .map(Member::person)
                            .toList());
        });
    }

    /** Pairs the people on an LMS's list with the course's students whom the LMS does not know. */
    public static Duplicates duplicates(Handle db, Course course, List<Person> fromLms) {
        Set<Long> known = MergeStore.knownToLms(db, course);
        return Duplicates.between(
                students(db, course).stream()
                        .filter(student -> !known.contains(student.id()))
                        .toList(),
                fromLms);
    }

    private static List<Member> students(Handle db, Course course) {
        return MemberStore.all(db, course).stream()
                .filter(member -> member.role() == Role.STUDENT)
                .toList();
    }

    /** Merges each removed login into the kept one at the same place. Returns the warnings. */
    List<String> mergeStudents(
            CourseAccess actor, List<String> keptLogins, List<String> removedLogins, boolean dryRun) {
        Function<List<String>, List<Long>> ids = logins -> database.read(db -> logins.stream()
                .map(login -> MemberStore.getStudent(db, actor.course(), login).id())
                .toList());
        List<Long> kept = ids.apply(keptLogins);
        List<Long> removed = ids.apply(removedLogins);
        if (kept.size() != removed.size()
                || Stream.concat(kept.stream(), removed.stream()).distinct().count() != 2L * kept.size()) {
            throw Refusal.invalid("Name two different logins.");
        }
        Map<Long, Long> keptByRemoved = new LinkedHashMap<>();
        IntStream.range(0, kept.size()).forEach(i -> keptByRemoved.put(removed.get(i), kept.get(i)));
        ChangeService.Compared<Merged> merged = mergeAll(actor, keptByRemoved, dryRun);
        return Stream.concat(
                        merged.result().warnings.stream().flatMap(List::stream),
                        merged.warningsAndFallingGrades().stream())
                .toList();
    }

    /** Takes the ids of distinct accounts. All pairs are tried before any is merged, so that a refusal changes nothing. */
    public ChangeService.Compared<Merged> mergeAll(CourseAccess actor, Map<Long, Long> keptByRemoved, boolean dryRun) {
        if (!dryRun && keptByRemoved.size() > PAIRS_PER_WRITE) {
            mergeAll(actor, keptByRemoved, true);
        }
        Merged merged = new Merged(new ArrayList<>(), new ArrayList<>());
        ChangeService.Compared<Merged> all = new ChangeService.Compared<>(merged, List.of(), List.of());
        List<Long> removed = List.copyOf(keptByRemoved.keySet());
        for (int from = 0; from < removed.size(); from += PAIRS_PER_WRITE) {
            Map<Long, Long> some = new LinkedHashMap<>();
            removed.subList(from, Math.min(removed.size(), from + PAIRS_PER_WRITE))
                    .forEach(id -> some.put(id, keptByRemoved.get(id)));
            ChangeService.Compared<Merged> next = changes.ofMerges(some, dryRun, db -> mergeSome(db, actor, some));
            merged.warnings.addAll(next.result().warnings);
            merged.members.addAll(next.result().members);
            all = next.after(all, merged);
        }
        return all;
    }

    private Merged mergeSome(Handle db, CourseAccess actor, Map<Long, Long> keptByRemoved) {
        CourseStore.requireAccess(db, actor);
        List<List<String>> warnings = new ArrayList<>();
        Set<String> logins = new HashSet<>();
        keptByRemoved.forEach((from, to) -> {
            Account kept = AccountStore.get(db, to);
            Account removed = AccountStore.get(db, from);
            logins.addAll(List.of(kept.login(), removed.login()));
            warnings.add(mergeForStaff(db, actor.caller(), kept, removed));
        });
        return new Merged(warnings, MemberStore.among(db, actor.course(), logins));
    }

    /** Merging hands over an account as a one-time link does, so it needs the same authority. */
    public static boolean mayMerge(Handle db, Caller staff, Account account) {
        return staff.admin() || MemberLinkService.isOnlyInCoursesOf(db, staff.id(), account);
    }

    /** Call this inside {@link ChangeService#ofMerges}. Returns the warnings. */
    List<String> mergeForStaff(Handle db, Caller staff, Account kept, Account removed) {
        if (removed.admin()) {
            throw Refusal.conflict(removed.login() + " is an admin, so it must be the account that is kept.");
        }
        for (Account each : List.of(kept, removed)) {
            if (!mayMerge(db, staff, each)) {
                throw Refusal.conflict(each.login()
                        + " also has a place outside your courses. The student can link the accounts under Account, or "
                        + AccountService.adminsInWords(db) + " can merge them.");
            }
        }
        boolean gainsIdentity = AccountStore.hasOutsideIdentity(db, removed.id());
        List<String> warnings = merge(db, staff, kept, removed);
        if (gainsIdentity && !endPasswords(db, staff, List.of(kept.id())).isEmpty()) {
            warnings.add(passwordsEnd(List.of(kept.login())));
        }
        return warnings;
    }

    /**
     * An instructor could have set the password of an account to which they add an identity, and would then hold the account
     * of whoever comes from the LMS. Returns the logins of those who had one.
     */
    public static List<String> endPasswords(Handle db, Caller staff, Collection<Long> kept) {
        Map<String, Long> ended = staff.admin() ? Map.of() : AccountStore.removePasswords(db, kept);
        CredentialStore.deleteAll(db, ended.values());
        return ended.keySet().stream().sorted().toList();
    }

    public static String passwordsEnd(List<String> logins) {
        return "The password and the tokens stop working for " + Logins.listed(logins)
                + ". They stay for a student who links the accounts under Account instead.";
    }

    /** Call this inside {@link ChangeService#ofMerges}. Returns the warnings, which name any work that no longer counts. */
    List<String> merge(Handle db, Caller actor, Account kept, Account removed) {
        if (MergeStore.areTwoUsersOfOneLms(db, kept, removed)) {
            throw Refusal.conflict("The LMS knows " + kept.login() + " and " + removed.login()
                    + " as two different people, so they cannot be merged.");
        }
        for (Account each : List.of(kept, removed)) {
            if (each.disabled()) {
                // A merge would move its ways in to an open account, or the other's to a closed one.
                throw Refusal.conflict(each.login() + " is disabled, so it cannot be merged until "
                        + AccountService.adminsInWords(db) + " enables it.");
            }
        }
        List<MergeStore.Work> work = MergeStore.work(db, kept, removed);
        boolean workStaysBehind = work.stream().anyMatch(MergeStore.Work::staysBehind);
        List<String> warnings =
                new ArrayList<>(List.of("The courses and the work of " + describe(removed) + " go to " + describe(kept)
                        + ", with any way in from an LMS or the campus. The account " + removed.login()
                        + (workStaysBehind
                                ? " is dropped from its courses."
                                : " is deleted" + (removed.active() ? ", with its password." : "."))
                        + " This cannot be undone."));
        for (MergeStore.Work each : work) {
            warnings.addAll(describe(each, kept, removed));
            if (!each.staysBehind()) {
                MergeStore.moveWork(db, each, kept, removed);
            }
        }
        for (Course course : CourseStore.ofAccount(db, removed.id())) {
            warnings.addAll(MergedPlaceService.merge(db, course, kept, removed));
            AuditStore.addNaming(
                    db,
                    course,
                    actor.id(),
                    clock.instant(),
                    kept.id(),
                    "Merged two accounts into " + AuditStore.LOGIN + ".");
        }
        MergeStore.moveIdentities(db, kept, removed);
        GradeOutboxStore.markAllOf(db, kept.id());
        warnings.addAll(PersonService.handOverSuites(db, removed, kept));
        if (workStaysBehind) {
            CredentialStore.deleteAll(db, removed.id());
        } else {
            PersonStore.delete(db, removed, clock.instant());
        }
        return warnings;
    }

    private static List<String> describe(MergeStore.Work work, Account kept, Account removed) {
        String start = "In " + work.name();
        if (work.staysBehind()) {
            return List.of(start + " each has answered grids of their own, so only the work of " + kept.login()
                    + " counts. The "
                    + Words.count(work.submissionsOfRemoved(), "submission")
                    + (work.gradeOfRemoved() ? " and the grade set by hand" : "")
                    + " of " + removed.login() + " will no longer count, and stay under that login.");
        }
        List<String> warnings = new ArrayList<>();
        if (work.submissionsOfKept() > 0 && work.submissionsOfRemoved() > 0) {
            warnings.add(start + " both have work. The attempts add up, and the best answer to each case counts.");
        }
        if (work.gradeOfKept() && work.gradeOfRemoved()) {
            warnings.add(start + " both have a grade set by hand. That of " + removed.login() + " is deleted.");
        } else if (work.gradeOfKept()
                ? work.submissionsOfRemoved() > 0
                : work.gradeOfRemoved() && work.submissionsOfKept() > 0) {
            warnings.add(start + " one has a grade set by hand, which counts in place of the other's answers.");
        }
        return warnings;
    }

    private static String describe(Account account) {
        return account.login() + (account.name().isEmpty() ? "" : " (" + account.name() + ")");
    }
}
