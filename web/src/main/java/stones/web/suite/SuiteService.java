package stones.web.suite;

import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.testcases.Case;
import stones.testcases.Progress;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.read.BundledSuite;
import stones.testcases.report.Report;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.course.CourseAccess;
import stones.web.db.Database;
import stones.web.limits.WorkPermit;

/** Keeps suites. A suite is private to its owner until an admin opens it for practice. */
public record SuiteService(Database database, Clock clock) {
    List<StoredSuite> list(SuiteOwner owner) {
        return database.read(db -> SuiteStore.list(db, owner));
    }

    StoredSuite get(SuiteOwner owner, String name) {
        return database.read(db -> get(db, owner, name));
    }

    public List<Case> cases(StoredSuite suite, int offset, int limit, WorkPermit permit) {
        permit.reserve(database.read(db -> SuiteStore.gridBytes(db, suite, offset, offset + limit)));
        return database.read(db -> SuiteStore.cases(db, suite, offset, offset + limit));
    }

    Suite load(StoredSuite suite, WorkPermit permit) {
        return new Suite(suite.name(), cases(suite, 0, suite.size(), permit));
    }

    /** Reads, solves and stores a suite in one step, for the API. A dry run leaves out the storing. */
    Report add(SuiteOwner owner, SuiteSource source, StoreOptions options, boolean dryRun, WorkPermit permit) {
        // Solving takes long, so the name is checked before it too.
        database.read(db -> requireStorable(db, owner, options));
        Report report = Report.of(source.prepare(permit).get(), Progress.NONE).named(options.name());
        if (report.cases().isEmpty() || (!report.problems().isEmpty() && !options.fix())) {
            String remedy = " Add fix=true to take the solver's values and leave out invalid grids.";
            String message = Words.count(report.problemCount(), "problem") + ", so nothing was stored.";
            throw Refusal.invalid(report.cases().isEmpty() ? message : message + remedy)
                    .withDetails(report);
        }
        if (!dryRun) {
            database.update(db -> store(db, owner, report, options));
        }
        return report;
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
        SuiteStore.insert(
                db, owner, new Suite(requireStorable(db, owner, options), cases), options.practice(), clock.instant());
        return cases.size();
    }

    void publish(SuiteOwner owner, String name, boolean practice) {
        database.update(db -> {
            StoredSuite suite = get(db, owner, name);
            // It is withdrawn first, so that it does not clash with its own name.
            SuiteStore.setPractice(db, suite, false);
            if (practice) {
                requirePublishable(db, owner.caller(), name);
                SuiteStore.setPractice(db, suite, true);
            }
        });
    }

    void delete(SuiteOwner owner, String name) {
        database.update(db -> SuiteStore.delete(db, get(db, owner, name)));
    }

    /** The names of the suites that an assignment can be made from. */
    public List<String> namesUsableBy(CourseAccess access) {
        Stream<String> stored =
                ownersFor(access).flatMap(owner -> list(owner).stream()).map(StoredSuite::name);
        Stream<String> bundled = Arrays.stream(BundledSuite.values()).map(BundledSuite::id);
        return Stream.concat(stored, bundled).distinct().toList();
    }

    /** A bundled suite, or else the course's, or else the caller's. */
    public Suite forAssignment(CourseAccess access, String name, WorkPermit permit) {
        return BundledSuite.named(name)
                .map(BundledSuites::get)
                .or(() -> ownersFor(access)
                        .flatMap(owner -> database.read(db -> SuiteStore.find(db, owner, name)).stream())
                        .findFirst()
                        .map(suite -> load(suite, permit)))
                .orElseThrow(
                        () -> Refusal.invalid("Neither the course nor you have a suite " + Words.quote(name) + "."));
    }

    /** How many of these grids anyone can practise on, and so see the solution of. */
    public long countOpenForPractice(List<Case> cases, WorkPermit permit) {
        List<String> grids = cases.stream().map(each -> each.grid().toString()).toList();
        // Only a grid whose text is as long can be the same, so most are never loaded.
        Set<Integer> lengths = grids.stream().map(String::length).collect(toSet());
        permit.reserve(database.read(db -> SuiteStore.publishedGridBytes(db, lengths)));
        Set<String> open = new HashSet<>(database.read(db -> SuiteStore.publishedGrids(db, lengths)));
        for (BundledSuite bundled : BundledSuite.values()) {
            Suite suite = BundledSuites.get(bundled);
            suite.cases().forEach(each -> open.add(each.grid().toString()));
        }
        return grids.stream().filter(open::contains).count();
    }

    private static Stream<SuiteOwner> ownersFor(CourseAccess access) {
        return Stream.of(SuiteOwner.of(access), SuiteOwner.of(access.caller()));
    }

    /** Returns the name under which the suite can be stored. */
    private static String requireStorable(Handle db, SuiteOwner owner, StoreOptions options) {
        if (SuiteStore.find(db, owner, options.name()).isPresent()) {
            throw Refusal.conflict(
                    "There is already a suite named " + options.name() + ". Choose another name, or delete that one.");
        }
        if (options.practice()) {
            requirePublishable(db, owner.caller(), options.name());
        }
        return options.name();
    }

    private static void requirePublishable(Handle db, Caller caller, String name) {
        if (!caller.admin()) {
            throw Refusal.forbidden("Only admins can open a suite for practice.");
        }
        if (SuiteStore.findPublished(db, name).isPresent()) {
            throw Refusal.conflict("Another practice suite is already named " + name + ".");
        }
    }

    private static StoredSuite get(Handle db, SuiteOwner owner, String name) {
        return SuiteStore.find(db, owner, name)
                .orElseThrow(() -> Refusal.notFound("suite " + Words.quote(name) + " here"));
    }
}
