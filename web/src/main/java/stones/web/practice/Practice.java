package stones.web.practice;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.testcases.read.BundledSuite;
import stones.web.http.Refusal;
import stones.web.store.Database;
import stones.web.store.Sql;
import stones.web.suite.BundledSuites;
import stones.web.suite.StoredSuite;

/** The bundled suites and the published ones, as one set. */
public record Practice(Database database) {
    public record Listing(String name, String description, int size) {}

    /** A case, and its place in its suite from 0. */
    public record Placed(Listing suite, int place, Case shown) {}

    List<Listing> suites() {
        return Stream.concat(
                        Arrays.stream(BundledSuite.values()).map(Practice::listing),
                        database.read(StoredSuite::published).stream().map(Practice::listing))
                .toList();
    }

    Listing suite(String name) {
        return BundledSuite.named(name)
                .map(Practice::listing)
                .orElseGet(() -> database.read(sql -> listing(stored(sql, name))));
    }

    List<Case> cases(String suite, int offset, int limit) {
        return BundledSuite.named(suite)
                .map(bundled -> BundledSuites.get(bundled).cases().stream()
                        .skip(offset)
                        .limit(limit)
                        .toList())
                .orElseGet(() -> database.read(sql -> stored(sql, suite).cases(sql, offset, limit)));
    }

    Placed find(String suite, String name) {
        Listing listing = suite(suite);
        OptionalInt place = BundledSuite.named(suite)
                .map(bundled -> {
                    List<Case> cases = BundledSuites.get(bundled).cases();
                    return IntStream.range(0, cases.size())
                            .filter(i -> cases.get(i).name().equals(name))
                            .findFirst();
                })
                .orElseGet(() -> database.read(sql -> stored(sql, suite).placeOf(sql, name)));
        return place.stream()
                .boxed()
                .flatMap(at -> cases(suite, at, 1).stream().map(shown -> new Placed(listing, at, shown)))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("case " + Words.quote(name) + " in " + suite));
    }

    private static StoredSuite stored(Sql sql, String name) {
        return StoredSuite.published(sql, name)
                .orElseThrow(() -> Refusal.notFound("practice suite " + Words.quote(name)));
    }

    private static Listing listing(BundledSuite bundled) {
        return new Listing(
                bundled.id(),
                bundled.description(),
                BundledSuites.get(bundled).cases().size());
    }

    private static Listing listing(StoredSuite suite) {
        return new Listing(suite.name(), "", suite.size());
    }
}
