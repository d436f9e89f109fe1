package stones.web.assignment;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.web.store.Sql;

/** One grid of a case. It is stored with its optimum, and never changes. */
public record Revision(long id, long caseId, int number, Grid grid, long optimum) {

    private static final String LATEST =
            " and r.number = (select max(number) from revision where case_id = r.case_id and owner_id = r.owner_id)";

    public static Revision get(Sql sql, long id) {
        return load(sql, "where r.id = ?", id).get(0);
    }

    public static Optional<Revision> current(Sql sql, Slot slot, long owner) {
        return load(sql, "where r.case_id = ? and r.owner_id = ?" + LATEST, slot.id(), owner).stream()
                .findFirst();
    }

    /** By the id of their case. */
    public static Map<Long, Revision> current(Sql sql, Assignment assignment, long owner) {
        return load(
                        sql,
                        "join assignment_case c on c.id = r.case_id where c.assignment_id = ? and r.owner_id = ?"
                                + LATEST,
                        assignment.id(),
                        owner)
                .stream()
                .collect(Collectors.toMap(Revision::caseId, revision -> revision));
    }

    private static List<Revision> load(Sql sql, String which, Object... values) {
        sql.weigh(sql.number("select sum(octet_length(r.grid)) from revision r " + which, values));
        return sql.list(
                Revision.class, "select r.id, r.case_id, r.number, r.grid, r.optimum from revision r " + which, values);
    }

    /** Does nothing if that revision exists, so two requests that issue a student's grids at once cannot reroll them. */
    public static void add(Sql sql, long caseId, long owner, int number, Case solved) {
        sql.update("""
                insert into revision (case_id, owner_id, number, earns_credit, uses_attempts, optimum, grid) values (?, ?, ?, true, true, ?, ?)
                on conflict (case_id, owner_id, number) do nothing""", caseId, owner, number, solved.optimum(), solved.grid());
    }

    public Case of(Slot slot) {
        return new Case(slot.name(), slot.label(), grid, optimum);
    }
}
