package stones.web.suite;

import java.time.Clock;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import stones.testcases.Case;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.read.BundledSuite;
import stones.web.course.Seat;
import stones.web.http.Caller;
import stones.web.http.Fields;
import stones.web.http.Paging;
import stones.web.http.Refusal;
import stones.web.store.Database;
import stones.web.store.Sql;

/** Keeps suites. One is private to its shelf until an admin opens it for practice. */
public record Suites(Database database, Clock clock) {
    /** The course's, if the query names one, or else the caller's own. */
    Shelf shelf(Caller caller, Fields query) {
        if (query.optional("course").isPresent()) {
            return Shelf.of(database.read(sql -> Seat.of(sql, caller, query.text("course")))
                    .requireStaff());
        }
        if (!caller.staff()) {
            throw Refusal.forbidden("Only instructors and admins can do this.");
        }
        return Shelf.of(caller);
    }

    public List<StoredSuite> list(Shelf shelf) {
        return database.read(sql -> sql.list(
                StoredSuite.class, StoredSuite.SELECT + "where " + shelf.column() + " = ? order by name", shelf.id()));
    }

    StoredSuite get(Shelf shelf, String name) {
        return database.read(sql -> get(sql, shelf, name));
    }

    List<Case> cases(StoredSuite suite, Paging paging) {
        return database.read(sql -> suite.cases(sql, paging.offset(), paging.size()));
    }

    Suite whole(Shelf shelf, String name) {
        return database.read(sql -> get(sql, shelf, name).whole(sql));
    }

    /** Throws what {@link #store} would, before the long work of solving. */
    void requireRoom(Caller caller, Shelf shelf, String name, boolean practice) {
        database.check(sql -> requireRoom(sql, caller, shelf, name, practice));
    }

    private static void requireRoom(Sql sql, Caller caller, Shelf shelf, String name, boolean practice) {
        if (find(sql, shelf, name).isPresent()) {
            throw Refusal.conflict(
                    "There is already a suite named " + name + ". Choose another name, or delete that one.");
        }
        if (practice) {
            requirePublishable(sql, caller, name);
        }
    }

    public void store(Caller caller, Shelf shelf, Suite suite, boolean practice) {
        if (suite.cases().isEmpty()) {
            throw Refusal.invalid("There is no valid case to store.");
        }
        database.change(sql -> {
            requireRoom(sql, caller, shelf, suite.name(), practice);
            long id = sql.number(
                    "insert into suite (" + shelf.column()
                            + ", name, size, practice, created_at) values (?, ?, ?, ?, ?) returning id",
                    shelf.id(),
                    suite.name(),
                    suite.cases().size(),
                    practice,
                    clock.instant());
            for (int place = 0; place < suite.cases().size(); place++) {
                Case each = suite.cases().get(place);
                sql.update(
                        "insert into suite_case (suite_id, place, name, label, grid, optimum) values (?, ?, ?, ?, ?, ?)",
                        id,
                        place,
                        each.name(),
                        each.label(),
                        each.grid(),
                        each.optimum());
            }
        });
    }

    void publish(Caller caller, Shelf shelf, String name, boolean practice) {
        shelf.requireManageable();
        database.change(sql -> {
            StoredSuite suite = get(sql, shelf, name);
            // Withdrawn first, so that it does not clash with its own name.
            sql.update("update suite set practice = false where id = ?", suite.id());
            if (practice) {
                requirePublishable(sql, caller, name);
            }
            sql.update("update suite set practice = ? where id = ?", practice, suite.id());
        });
    }

    void delete(Shelf shelf, String name) {
        shelf.requireManageable();
        database.change(sql -> sql.update(
                "delete from suite where id = ?", get(sql, shelf, name).id()));
    }

    private static void requirePublishable(Sql sql, Caller caller, String name) {
        if (!caller.admin()) {
            throw Refusal.forbidden("Only admins can open a suite for practice.");
        }
        if (StoredSuite.published(sql, name).isPresent()) {
            throw Refusal.conflict("Another practice suite is already named " + name + ".");
        }
    }

    /** The names of the suites that an assignment can be made from. */
    public List<String> usableBy(Seat seat) {
        Stream<String> stored = Stream.of(Shelf.of(seat), Shelf.of(seat.caller()))
                .flatMap(shelf -> list(shelf).stream())
                .map(StoredSuite::name);
        return Stream.concat(stored, Arrays.stream(BundledSuite.values()).map(BundledSuite::id))
                .distinct()
                .toList();
    }

    /** A bundled suite, or else the course's, or else the caller's. */
    public Suite forAssignment(Seat seat, String name) {
        return BundledSuite.named(name)
                .map(BundledSuites::get)
                .or(() -> database.read(sql -> find(sql, Shelf.of(seat), name)
                        .or(() -> find(sql, Shelf.of(seat.caller()), name))
                        .map(suite -> suite.whole(sql))))
                .orElseThrow(
                        () -> Refusal.invalid("Neither the course nor you have a suite " + Words.quote(name) + "."));
    }

    /** How many of these grids anyone can practise on, with their solutions. */
    public long openForPractice(List<Case> cases) {
        Set<String> open = new HashSet<>();
        database.check(sql -> {
            // Only a grid of the same length can be the same, so most are never loaded.
            String grids = " from suite_case join suite on id = suite_id where practice and octet_length(grid) = ?";
            for (int length :
                    cases.stream().map(each -> each.grid().toString().length()).collect(Collectors.toSet())) {
                sql.weigh(sql.number("select sum(octet_length(grid))" + grids, length));
                open.addAll(sql.list(String.class, "select grid" + grids, length));
            }
        });
        Arrays.stream(BundledSuite.values())
                .flatMap(bundled -> BundledSuites.get(bundled).cases().stream())
                .forEach(each -> open.add(each.grid().toString()));
        return cases.stream()
                .filter(each -> open.contains(each.grid().toString()))
                .count();
    }

    private static Optional<StoredSuite> find(Sql sql, Shelf shelf, String name) {
        return sql.find(
                StoredSuite.class,
                StoredSuite.SELECT + "where " + shelf.column() + " = ? and name = ?",
                shelf.id(),
                name);
    }

    private static StoredSuite get(Sql sql, Shelf shelf, String name) {
        return find(sql, shelf, name).orElseThrow(() -> Refusal.notFound("suite " + Words.quote(name) + " here"));
    }
}
