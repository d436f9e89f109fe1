package stones.web.assignment;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.web.store.Sql;

/** One grid of a case. It is stored with its optimum, and never changes. */
public record Revision(long id, long caseId, int number, Grid grid, long optimum) {

    private static final String SELECT = "select r.id, r.case_id, r.number, r.grid, r.optimum from revision r ";
    private static final String CURRENT = """
            join assignment_case c on c.id = r.case_id where c.assignment_id = ? and r.owner_id = ?
            and r.number = (select max(number) from revision where case_id = r.case_id and owner_id = r.owner_id)""";

    public static Revision get(Sql sql, long id) {
        return sql.find(Revision.class, SELECT + "where r.id = ?", id).orElseThrow();
    }

    public static Optional<Revision> current(Sql sql, Slot slot, long owner) {
        return sql.find(
                Revision.class,
                SELECT + "where r.case_id = ? and r.owner_id = ? order by r.number desc limit 1",
                slot.id(),
                owner);
    }

    /** By the id of their case. */
    public static Map<Long, Revision> current(Sql sql, Assignment assignment, long owner) {
        sql.weigh(sql.number("select sum(octet_length(r.grid)) from revision r " + CURRENT, assignment.id(), owner));
        return sql.list(Revision.class, SELECT + CURRENT, assignment.id(), owner).stream()
                .collect(Collectors.toMap(Revision::caseId, revision -> revision));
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
