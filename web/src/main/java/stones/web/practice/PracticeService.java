package stones.web.practice;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import stones.testcases.Case;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.read.BundledSuite;
import stones.web.common.Refusal;
import stones.web.db.Database;
import stones.web.limits.WorkPermit;
import stones.web.suite.BundledSuites;
import stones.web.suite.StoredSuite;
import stones.web.suite.SuiteService;
import stones.web.suite.SuiteStore;

/** Offers the bundled suites and the published ones as one set. */
public record PracticeService(Database database, SuiteService suites) {
    /** A suite that anyone can practise on. */
    public record PracticeSuite(String name, String description, int size) {}

    /** A case and its place in its suite, counted from 0. */
    public record PracticeCase(PracticeSuite suite, int place, Case shown) {}

    List<PracticeSuite> list() {
        Stream<PracticeSuite> bundled = Arrays.stream(BundledSuite.values()).map(PracticeService::describe);
        Stream<StoredSuite> published = database.read(SuiteStore::published).stream();
        return Stream.concat(bundled, published.map(PracticeService::describe)).toList();
    }

    PracticeSuite suite(String name) {
        return BundledSuite.named(name).map(PracticeService::describe).orElseGet(() -> describe(published(name)));
    }

    List<Case> cases(String suite, int offset, int limit, WorkPermit permit) {
        return BundledSuite.named(suite)
                .map(bundled -> BundledSuites.get(bundled).cases())
                .map(all -> all.stream().skip(offset).limit(limit).toList())
                .orElseGet(() -> suites.cases(published(suite), offset, limit, permit));
    }

    PracticeCase find(String suite, String name, WorkPermit permit) {
        return placeOf(suite, name)
                .flatMap(place -> cases(suite, place, 1, permit).stream()
                        .findFirst()
                        .map(shown -> new PracticeCase(suite(suite), place, shown)))
                .orElseThrow(() -> Refusal.notFound("case " + Words.quote(name) + " in " + suite));
    }

    private Optional<Integer> placeOf(String suite, String name) {
        Optional<Suite> bundled = BundledSuite.named(suite).map(BundledSuites::get);
        if (bundled.isPresent()) {
            List<String> names = bundled.get().cases().stream().map(Case::name).toList();
            return Optional.of(names.indexOf(name)).filter(place -> place >= 0);
        }
        StoredSuite stored = published(suite);
        return database.read(db -> SuiteStore.placeOf(db, stored, name));
    }

    private StoredSuite published(String name) {
        return database.read(db -> SuiteStore.findPublished(db, name))
                .orElseThrow(() -> Refusal.notFound("practice suite " + Words.quote(name)));
    }

    private static PracticeSuite describe(BundledSuite bundled) {
        int size = BundledSuites.get(bundled).cases().size();
        return new PracticeSuite(bundled.id(), bundled.description(), size);
    }

    private static PracticeSuite describe(StoredSuite suite) {
        return new PracticeSuite(suite.name(), "", suite.size());
    }
}
