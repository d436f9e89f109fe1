package stones.web.lti.course;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.testcases.Json;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.account.Logins;
import stones.web.assignment.change.ChangeService;
import stones.web.assignment.change.ChangeService.Compared;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditStore;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.KeptOut;
import stones.web.course.LmsIdentityStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Person;
import stones.web.db.Database;
import stones.web.lti.link.LmsUser;
import stones.web.roster.Roster;
import stones.web.roster.RosterImport;
import stones.web.roster.RosterImportService;
import stones.web.roster.people.Duplicates;
import stones.web.roster.people.MergeService;
import stones.web.roster.people.MergeService.Merged;

/**
 * Imports the students on an LMS course's member list. One who is on the roster already, by their number or their address,
 * keeps that account. Staff come in by launching.
 */
public record RosterSyncService(
        Database database, MemberListService lists, ChangeService changes, MergeService merges, Clock clock) {

    /** The fingerprint tells whether the list and its pairs are still those that were previewed. */
    public record Preview(RosterImport.Report report, List<Duplicates.Pair> pairs, String fingerprint) {}

    /**
     * @param people by their subjects, under the logins that they have or would get
     * @param merged the ids of the kept accounts, by those of the accounts that launches have made already
     * @param doubtful the logins on the roster that look like someone on the list, and are left to the instructor
     */
    private record Plan(
            MemberListService.MemberList list,
            RosterImportService.Snapshot snapshot,
            Map<String, Person> people,
            List<Duplicates.Pair> pairs,
            Map<Long, Long> merged,
            List<String> doubtful) {
        List<Duplicates.Pair> launched() {
            return pairs.stream()
                    .filter(pair ->
                            snapshot.accounts().containsKey(pair.fromLms().login()))
                    .toList();
        }

        String fingerprint() {
            return fingerprintWithout(List.of());
        }

        String fingerprintWithout(List<Duplicates.Pair> done) {
            Set<Duplicates.Pair> gone = Set.copyOf(done);
            return Secrets.hash(Json.text(list.students())
                    + pairs.stream()
                            .filter(pair -> !gone.contains(pair))
                            .map(pair -> pair.listed().id() + pair.fromLms().login())
                            .toList());
        }
    }

    Preview preview(CourseAccess actor, WorkPermit permit) {
        MemberListService.MemberList list = lists.fetch(actor.course());
        return RosterImportService.retrying(() -> {
            Plan plan = plan(actor, list, permit);
            Compared<Merged> merged = merges.mergeAll(actor, plan.merged, true);
            Compared<RosterImport.Report> imported =
                    carryOut(actor, plan, afterMerges(plan, merged.result()), false, true, permit);
            return new Preview(report(merged, imported), plan.pairs, plan.fingerprint());
        });
    }

    /**
     * The list is fetched again, because one that came back in the form could name anybody. The accounts that launches have
     * made are merged first, and then the import is one write.
     */
    RosterImport.Report apply(CourseAccess actor, String fingerprint, boolean dropUnlisted, WorkPermit permit) {
        MemberListService.MemberList list = lists.fetch(actor.course());
        Plan previewed = planAsPreviewed(actor, list, fingerprint, permit);
        Compared<Merged> merged = merges.mergeAll(actor, previewed.merged, false);
        return RosterImportService.retrying(() -> {
            Plan plan = planAsPreviewed(actor, list, previewed.fingerprintWithout(previewed.launched()), permit);
            return report(merged, carryOut(actor, plan, plan.snapshot, dropUnlisted, false, permit));
        });
    }

    private Plan planAsPreviewed(
            CourseAccess actor, MemberListService.MemberList list, String fingerprint, WorkPermit permit) {
        Plan plan = plan(actor, list, permit);
        if (!plan.fingerprint().equals(fingerprint)) {
            throw Refusal.conflict(
                    "The LMS's list or the roster has changed since the preview, so nothing was imported. This is the new preview.");
        }
        return plan;
    }

    /** The preview's list of pairs says what every merge does. */
    private static RosterImport.Report report(Compared<Merged> merged, Compared<RosterImport.Report> imported) {
        List<String> warnings = merged.result().warnings().stream()
                .flatMap(ofPair -> ofPair.stream().skip(1))
                .toList();
        return RosterImport.Report.of(imported.after(merged, imported.result().warningFirst(warnings)));
    }

    private Plan plan(CourseAccess actor, MemberListService.MemberList list, WorkPermit permit) {
        ToLongFunction<Handle> bytes = db ->
                MemberStore.bytes(db, actor.course()) + 16L * list.students().size();
        return database.read(permit, bytes, db -> {
            Map<String, Person> people = people(db, list);
            List<Duplicates.Pair> pairs = new ArrayList<>();
            Map<Long, Long> merged = new LinkedHashMap<>();
            Set<String> doubtful = new TreeSet<>();
            for (Duplicates.Pair pair : MergeService.duplicates(db, actor.course(), List.copyOf(people.values()))
                    .pairs()) {
                Optional<Account> launched =
                        AccountStore.find(db, pair.fromLms().login());
                if (pair.isSure()
                        && MergeService.mayMerge(
                                db,
                                actor.caller(),
                                AccountStore.get(db, pair.listed().id()))
                        && launched.map(account ->
                                        !account.admin() && MergeService.mayMerge(db, actor.caller(), account))
                                .orElse(true)) {
                    pairs.add(pair);
                    launched.ifPresent(
                            account -> merged.put(account.id(), pair.listed().id()));
                } else {
                    doubtful.add(pair.listed().login());
                }
            }
            List<String> logins = people.values().stream().map(Person::login).toList();
            return new Plan(
                    list,
                    RosterImportService.Snapshot.read(db, actor.course(), logins),
                    people,
                    pairs,
                    merged,
                    List.copyOf(doubtful));
        });
    }

    private Compared<RosterImport.Report> carryOut(
            CourseAccess actor,
            Plan plan,
            RosterImportService.Snapshot merged,
            boolean dropUnlisted,
            boolean dryRun,
            WorkPermit permit) {
        Map<String, Member> kept =
                plan.pairs.stream().collect(toMap(pair -> pair.fromLms().login(), Duplicates.Pair::listed));
        Map<String, Person> bySubject = new LinkedHashMap<>();
        // Whoever has not launched has no account to merge, so the roster's account gets their identity.
        Map<String, Long> matched = new LinkedHashMap<>();
        Map<String, String> newLogins = new LinkedHashMap<>();
        for (LmsUser student : plan.list.students()) {
            String login = requireNonNull(plan.people.get(student.subject())).login();
            Member same = kept.get(login);
            bySubject.put(student.subject(), student.as(same == null ? login : same.login()));
            if (!plan.snapshot.accounts().containsKey(login)) {
                if (same == null) {
                    newLogins.put(student.subject(), login);
                } else {
                    matched.put(student.subject(), same.id());
                }
            }
        }
        List<String> remarks = new ArrayList<>();
        Map<String, Person> toImport = withoutDropped(merged.members(), bySubject, remarks);
        newLogins.keySet().retainAll(toImport.keySet());
        if (!plan.doubtful.isEmpty()) {
            remarks.add("Someone on the LMS's list looks like " + Logins.listed(plan.doubtful)
                    + ". See Students listed twice afterwards.");
        }
        RosterImportService planned = new RosterImportService(
                merged, new Roster(List.copyOf(toImport.values()), Set.of(), remarks), dropUnlisted);
        Function<Handle, RosterImport.Report> sync = db -> {
            plan.snapshot.requireUnchanged(db, CourseStore.requireAccess(db, actor));
            List<String> warnings = match(db, actor, plan.list.platform(), matched);
            Map<String, Long> ids = planned.store(db, actor, true, clock.instant());
            Map<String, Long> identities = new LinkedHashMap<>();
            newLogins.forEach((subject, login) -> identities.put(subject, requireNonNull(ids.get(login))));
            RosterImportService.requireAsPlanned(LmsIdentityStore.addAll(db, plan.list.platform(), identities));
            return planned.report().warningFirst(warnings);
        };
        // A member list has no sections, so only a merge can move a window.
        return changes.ofMembers(actor, Set.of(), dryRun, permit, sync);
    }

    /** The import follows the merges, so a dry run of those tells what it will find. */
    private static RosterImportService.Snapshot afterMerges(Plan plan, Merged merged) {
        Set<String> logins = plan.launched().stream()
                .flatMap(pair -> Stream.of(pair.listed().login(), pair.fromLms().login()))
                .collect(toSet());
        List<Member> members = Stream.concat(
                        merged.members().stream(),
                        plan.snapshot.members().stream().filter(member -> !logins.contains(member.login())))
                .sorted(Comparator.comparing(Member::login))
                .toList();
        return new RosterImportService.Snapshot(plan.snapshot.fingerprint(), members, plan.snapshot.accounts());
    }

    /** Gives the roster's accounts these subjects. Returns the warnings. */
    private List<String> match(Handle db, CourseAccess actor, long platform, Map<String, Long> accounts) {
        RosterImportService.requireAsPlanned(LmsIdentityStore.addAll(db, platform, accounts));
        List<Long> ids = accounts.values().stream().sorted().toList();
        GradeOutboxStore.markInCourse(db, actor.course(), ids);
        AuditStore.addNamingEach(
                db, actor, clock.instant(), ids, "Matched " + AuditStore.LOGIN + " with a student of the LMS.");
        List<String> losingPasswords = MergeService.endPasswords(db, actor.caller(), ids);
        return losingPasswords.isEmpty() ? List.of() : List.of(MergeService.passwordsEnd(losingPasswords));
    }

    private static Map<String, Person> withoutDropped(
            List<Member> members, Map<String, Person> bySubject, List<String> remarks) {
        KeptOut keptOut = new KeptOut(
                members.stream().filter(Member::isDroppedByStaff).toList(),
                members.stream().map(Member::login).collect(toSet())::contains);
        Map<String, Person> others = new LinkedHashMap<>(bySubject);
        List<String> dropped = bySubject.values().stream()
                .flatMap(person -> keptOut.as(person).stream())
                .map(Member::login)
                .toList();
        others.values().removeIf(person -> keptOut.as(person).isPresent());
        if (!dropped.isEmpty()) {
            remarks.add("The LMS lists " + Logins.listed(dropped)
                    + ". Staff have dropped them here, so they stay dropped until you bring them back on the roster.");
        }
        return others;
    }

    /** By their subjects. Whoever has no account has the login that they would get. */
    private static Map<String, Person> people(Handle db, MemberListService.MemberList list) {
        Map<String, Person> people = new LinkedHashMap<>();
        list.students()
                .forEach(student -> people.put(
                        student.subject(),
                        student.as(LmsIdentityStore.findAccount(db, list.platform(), student.subject())
                                .map(Account::login)
                                .orElseGet(() -> LmsIdentityStore.newLogin(db, list.platform(), student.subject())))));
        return people;
    }
}
