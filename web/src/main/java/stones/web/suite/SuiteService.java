package stones.web.suite;

import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.testcases.Case;
import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Names;
import stones.testcases.Parallel;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.read.BundledSuite;
import stones.testcases.read.ParsedSuite;
import stones.testcases.report.Report;
import stones.web.account.Logins;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditStore;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.db.Database;

/** Keeps suites. A suite is private to its owner until an admin opens it for practice. */
public record SuiteService(Database database, Clock clock) {
    /** Put before a name, this picks the caller's own suite for an assignment, even if the course has one of that name. */
    private static final String PERSONAL = "personal/";

    /** A suite that an assignment can be made from. The reference is what {@link #forAssignment} takes. */
    public record UsableSuite(String reference, String description) {}

    record Added(Report report, Optional<Replacement> replacement) {}

    List<StoredSuite> list(SuiteOwner owner) {
        return database.read(db -> SuiteStore.list(db, owner));
    }

    /** Only for admins. */
    List<OrphanedSuite> orphaned() {
        return database.read(SuiteStore::orphaned);
    }

    /** Lets an admin act for someone who can no longer reach their suites. Everyone else's stay private. */
    SuiteOwner inPlaceOf(Caller admin, String login) {
        return orphaned().stream()
                .filter(suite -> suite.owner().equals(Logins.normalize(login)))
                .findFirst()
                .map(suite -> SuiteOwner.of(admin, new SuiteOwner.FormerInstructor(suite.accountId(), suite.owner())))
                .orElseThrow(() -> Refusal.notFound("former instructor " + Words.quote(login) + " with suites"));
    }

    StoredSuite get(SuiteOwner owner, String name) {
        return database.read(db -> get(db, owner, name));
    }

    public List<Case> cases(StoredSuite suite, int offset, int limit, WorkPermit permit) {
        return database.read(
                permit,
                db -> SuiteStore.gridBytes(db, suite, offset, offset + limit),
                db -> SuiteStore.cases(db, suite, offset, offset + limit));
    }

    Suite load(StoredSuite suite, WorkPermit permit) {
        return new Suite(suite.name(), cases(suite, 0, Integer.MAX_VALUE, permit));
    }

    public Case getCase(StoredSuite suite, String name, WorkPermit permit) {
        return database.read(
                        permit, db -> SuiteStore.gridBytes(db, suite, name), db -> SuiteStore.findCase(db, suite, name))
                .orElseThrow(() -> noSuchCase(suite, name));
    }

    static Refusal noSuchCase(StoredSuite suite, String name) {
        return Refusal.notFound("case " + Words.quote(name) + " in " + suite.name());
    }

    Replacement compare(StoredSuite suite, Report report, WorkPermit permit) {
        return Replacement.of(suite, load(suite, permit).cases(), report.cases());
    }

    /** Reads, solves and stores a suite in one step, for the API. A dry run leaves out the storing. */
    Added add(SuiteOwner owner, SuiteSource source, StoreOptions options, boolean dryRun, WorkPermit permit) {
        // Solving takes long, so the name is checked before it too.
        Optional<StoredSuite> replaced = database.read(db -> requireStorable(db, owner, options));
        Report report =
                Report.of(source.prepare(permit).get(), permit.parallel()).named(options.name());
        if (report.cases().isEmpty() || (!report.problems().isEmpty() && !options.fix())) {
            String remedy = " Add fix=true to take the solver's values and leave out invalid grids.";
            String message = Words.count(report.problemCount(), "problem") + ", so nothing was stored.";
            throw Refusal.invalid(report.cases().isEmpty() ? message : message + remedy)
                    .withDetails(report);
        }
        Optional<Replacement> replacement = replaced.map(suite -> compare(suite, report, permit));
        if (!dryRun) {
            database.update(SuiteStore.SCOPE, db -> store(db, owner, report, options));
        }
        return new Added(report, replacement);
    }

    /** For the demo, whose grids are known to be sound. */
    public void add(CourseAccess access, String name, ParsedSuite parsed) {
        Report report = Report.of(parsed, Parallel.alone());
        database.update(
                SuiteStore.SCOPE,
                db -> store(db, SuiteOwner.of(access), report, new StoreOptions(name, false, false, false, false)));
    }

    /** Returns the number of cases stored. */
    int store(Handle db, SuiteOwner owner, Report report, StoreOptions options) {
        List<Case> cases = new ArrayList<>(report.cases());
        if (options.strengthen()) {
            cases.addAll(report.suggestedCases());
        }
        if (cases.isEmpty()) {
            throw Refusal.invalid("There is no valid case to store.");
        }
        Optional<StoredSuite> replaced = requireStorable(db, owner, options);
        replaced.ifPresent(old -> SuiteStore.deleteCases(db, old));
        StoredSuite suite = replaced.orElseGet(() -> SuiteStore.insert(db, owner, options.name(), clock.instant()));
        append(db, suite, cases);
        if (options.practice()) {
            SuiteStore.setPractice(db, suite, true);
        }
        log(
                db,
                owner,
                (replaced.isPresent() ? "Replaced the cases of the suite " : "Added the suite ") + suite.name()
                        + ", with " + Words.count(cases.size(), "case")
                        + (options.practice() ? ", open for practice." : "."));
        return cases.size();
    }

    /** Every change to a course's suite is entered in its audit log. Personal suites have none. */
    void log(Handle db, SuiteOwner owner, String summary) {
        owner.course().ifPresent(access -> {
            CourseStore.requireAccess(db, access);
            AuditStore.add(db, access, clock.instant(), summary);
        });
    }

    static void append(Handle db, StoredSuite suite, List<Case> cases) {
        SuiteStore.SCOPE.requireHeld(db);
        if (SuiteStore.append(db, suite, cases) > Limits.CASES) {
            throw new LimitException("The suite", Words.count(Limits.CASES, "case"));
        }
        requireCellsWithinLimit(db, suite);
    }

    /** Called after a change, which the exception then undoes. */
    static void requireCellsWithinLimit(Handle db, StoredSuite suite) {
        if (SuiteStore.cells(db, suite) > Limits.CELLS) {
            throw new LimitException("The suite", Words.count(Limits.CELLS, "cell"));
        }
    }

    void publish(SuiteOwner owner, String name, boolean practice) {
        database.update(SuiteStore.SCOPE, db -> {
            StoredSuite suite = get(db, owner, name);
            // It is withdrawn first, so that it does not clash with its own name.
            SuiteStore.setPractice(db, suite, false);
            if (practice) {
                requirePublishable(db, owner.caller(), name);
                SuiteStore.setPractice(db, suite, true);
            }
            if (practice != suite.practice()) {
                log(
                        db,
                        owner,
                        practice
                                ? "Opened the suite " + name + " for practice."
                                : "Made the suite " + name + " private.");
            }
        });
    }

    void delete(SuiteOwner owner, String name) {
        database.update(SuiteStore.SCOPE, db -> {
            SuiteStore.delete(db, get(db, owner, name));
            log(db, owner, "Deleted the suite " + name + ".");
        });
    }

    public List<UsableSuite> usableBy(CourseAccess access) {
        Stream<UsableSuite> ofCourse = list(SuiteOwner.of(access)).stream()
                .map(suite -> new UsableSuite(suite.name(), suite.name() + " (the course's)"));
        Stream<UsableSuite> own = list(SuiteOwner.of(access.caller())).stream()
                .map(suite -> new UsableSuite(PERSONAL + suite.name(), suite.name() + " (your own)"));
        Stream<UsableSuite> bundled = Arrays.stream(BundledSuite.values())
                .map(suite -> new UsableSuite(suite.id(), Names.title(suite.id()) + " (comes with the judge)"));
        return Stream.of(ofCourse, own, bundled).flatMap(each -> each).toList();
    }

    /** A bare name means a bundled suite, or else the course's, or else the caller's. */
    public Suite forAssignment(CourseAccess access, String reference, WorkPermit permit) {
        return BundledSuite.named(reference)
                .map(BundledSuites::get)
                .or(() -> matching(access, reference).stream().findFirst().map(suite -> load(suite, permit)))
                .orElseThrow(() ->
                        Refusal.invalid("Neither the course nor you have a suite " + Words.quote(reference) + "."));
    }

    /** Warns if the reference means the course's suite though the caller has one of that name too. */
    public List<String> warningsAbout(CourseAccess access, String reference) {
        return matching(access, reference).size() < 2
                ? List.of()
                : List.of("The course's suite " + reference
                        + " was used, and not your own of the same name. For yours, give the suite as " + PERSONAL
                        + reference + ".");
    }

    /** How many of these grids anyone can practise on, and so see the solution of. */
    public long countOpenForPractice(List<Case> cases, WorkPermit permit) {
        List<String> grids = cases.stream().map(each -> each.grid().toString()).toList();
        // Only a grid whose text is as long can be the same, so most are never loaded.
        Set<Integer> lengths = grids.stream().map(String::length).collect(toSet());
        Set<String> open = new HashSet<>(database.read(
                permit,
                db -> SuiteStore.publishedGridBytes(db, lengths),
                db -> SuiteStore.publishedGrids(db, lengths)));
        for (BundledSuite bundled : BundledSuite.values()) {
            Suite suite = BundledSuites.get(bundled);
            suite.cases().forEach(each -> open.add(each.grid().toString()));
        }
        return grids.stream().filter(open::contains).count();
    }

    private List<StoredSuite> matching(CourseAccess access, String reference) {
        boolean personal = reference.startsWith(PERSONAL);
        String name = personal ? reference.substring(PERSONAL.length()) : reference;
        SuiteOwner own = SuiteOwner.of(access.caller());
        List<SuiteOwner> owners = personal ? List.of(own) : List.of(SuiteOwner.of(access), own);
        return database.read(db -> owners.stream()
                .flatMap(owner -> SuiteStore.find(db, owner, name).stream())
                .toList());
    }

    /** Returns the suite whose cases would be replaced. */
    private static Optional<StoredSuite> requireStorable(Handle db, SuiteOwner owner, StoreOptions options) {
        Optional<StoredSuite> existing = SuiteStore.find(db, owner, options.name());
        if (options.replace() && !owner.mayManage()) {
            throw Refusal.forbidden("Only the course's instructors can replace a suite.");
        }
        if (existing.isPresent() && !options.replace()) {
            throw Refusal.conflict("There is already a suite named " + options.name()
                    + ". Choose another name, or replace that one's cases.");
        }
        if (existing.isEmpty() && owner.formerInstructor().isPresent()) {
            throw Refusal.invalid("A former instructor cannot be given a new suite.");
        }
        if (options.practice() && existing.filter(StoredSuite::practice).isEmpty()) {
            requirePublishable(db, owner.caller(), options.name());
        }
        return existing;
    }

    private static void requirePublishable(Handle db, Caller caller, String name) {
        if (!caller.admin()) {
            throw Refusal.forbidden("Only admins can open a suite for practice.");
        }
        requireFreePracticeName(db, name);
    }

    static void requireFreePracticeName(Handle db, String name) {
        if (SuiteStore.findPublished(db, name).isPresent()) {
            throw Refusal.conflict("Another practice suite is already named " + name + ".");
        }
    }

    static StoredSuite get(Handle db, SuiteOwner owner, String name) {
        return SuiteStore.find(db, owner, name)
                .orElseThrow(() -> Refusal.notFound("suite " + Words.quote(name) + " here"));
    }
}
