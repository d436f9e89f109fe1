package stones.web.assignment.program;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import stones.grader.program.HiddenGrids;
import stones.grader.program.ProgramRules;
import stones.grader.program.ProgramRulesReader;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.change.ChangeRequest;
import stones.web.assignment.change.ChangeService;
import stones.web.assignment.grid.Weaknesses;
import stones.web.assignment.program.ProgramSetup.Round;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.course.ChangeEffect;
import stones.web.course.CourseAccess;
import stones.web.db.Database;
import stones.web.grading.JudgingState;
import stones.web.suite.SuiteService;

/**
 * Changes an assignment's groups, and judges its programs again. All the programs that count have been judged on the same
 * grids under the same limits, so a change to those counts only with the rejudge that follows it.
 */
public record GroupsService(Database database, ChangeService changes, SuiteService suites) {
    /** Groups with their grids, before they are stored. */
    public record Drawn(ProgramRules rules, HiddenGrids grids) {}

    /** How far a rejudge has come. It can be accepted once all programs are judged. */
    public record Rejudge(long programs, long judged, long failed) {
        @JsonProperty
        public boolean ready() {
            return judged == programs;
        }
    }

    /** For a new assignment. */
    public Drawn draw(CourseAccess access, ProgramRules rules, WorkPermit permit) {
        return draw(access, rules, new SecureRandom().nextLong(), Map.of(), permit);
    }

    /** For a copy, which has the same suites and a new seed. */
    public Drawn drawAnew(Assignment source, CourseAccess access, WorkPermit permit) {
        return draw(
                access,
                source.round().rules(),
                new SecureRandom().nextLong(),
                grids(source.round(), permit).suites(),
                permit);
    }

    /** A suite that the groups had already is not read again, since it may have been changed or deleted. */
    private Drawn draw(
            CourseAccess access, ProgramRules rules, long seed, Map<String, List<Case>> kept, WorkPermit permit) {
        permit.reserveForSlowWork();
        Function<String, List<Case>> suiteNamed = name -> Optional.ofNullable(kept.get(name))
                .orElseGet(() -> suites.forAssignment(access, name, permit).cases());
        return new Drawn(rules, HiddenGrids.draw(rules, seed, suiteNamed, permit::checkpoint));
    }

    private HiddenGrids grids(Round round, WorkPermit permit) {
        return database.read(
                permit, db -> RoundStore.gridBytes(db, round.id()), db -> RoundStore.grids(db, round.id()));
    }

    public List<String> weaknesses(Assignment assignment, WorkPermit permit) {
        return Weaknesses.ofGroups(
                assignment,
                grids(assignment.round(), permit).groups(assignment.round().rules()));
    }

    ChangeEffect edit(ChangeRequest request, String json) {
        return changes.apply(request, editing(request, json));
    }

    /** The text is a {@code program} object, and the fields that it leaves out stay as they are. */
    public ChangeService.Change editing(ChangeRequest request, String json) {
        ProgramSetup shown = request.context().assignment().program();
        if (shown == null) {
            throw Refusal.invalid(
                    "This assignment takes answers, and cannot be changed to take programs. Make a new one.");
        }
        ProgramRules rules = ProgramRulesReader.read(json, shown.latest().rules());
        HiddenGrids old = grids(shown.latest(), request.permit());
        Drawn drawn = draw(request.context().access(), rules, old.seed(), old.suites(), request.permit());
        return (db, assignment, now) -> edit(db, assignment, drawn);
    }

    private static ChangeService.Result edit(Handle db, Assignment assignment, Drawn drawn) {
        ProgramSetup old = requireNonNull(assignment.program());
        ProgramRules rules = drawn.rules;
        if (rules.equals(old.latest().rules())) {
            return ChangeService.Result.NOTHING;
        }
        Round current = old.current();
        boolean countsAtOnce = rules.judgesLike(current.rules());
        Round proposed =
                old.proposed() != null && rules.judgesLike(old.proposed().rules())
                        ? new Round(old.proposed().id(), rules)
                        : countsAtOnce ? null : new Round(RoundStore.insert(db, assignment, drawn.grids), rules);
        if (proposed != null && RoundStore.counts(db, current).isEmpty()) {
            RoundStore.save(db, assignment, new ProgramSetup(proposed, null));
            return ChangeService.Result.forAll("Changed the groups.");
        }
        ProgramRules counting = countsAtOnce
                ? rules
                : new ProgramRules(
                        current.rules().groups(),
                        rules.languages(),
                        current.rules().memory());
        RoundStore.save(db, assignment, new ProgramSetup(new Round(current.id(), counting), proposed));
        current.rules().languages().stream()
                .filter(language -> !rules.languages().contains(language))
                .forEach(language ->
                        RoundStore.failWaitingIn(db, current, language, language.title + " is no longer taken."));
        return ChangeService.Result.forAll(
                countsAtOnce
                        ? "Changed the groups' shares or the languages."
                        : "Proposed new groups. They count once all programs have been judged on them, and an instructor has accepted the results.");
    }

    /** Judges every program again on the same grids, also those that a fault had stopped. */
    ChangeEffect startRejudge(ChangeRequest request) {
        HiddenGrids grids = grids(request.context().assignment().round(), request.permit());
        return changes.apply(request, (db, assignment, now) -> {
            ProgramSetup setup = requireNonNull(assignment.program());
            if (setup.current().id() != request.context().assignment().round().id()) {
                throw Refusal.conflict("The groups have just been changed. Look at them, and try again.");
            }
            RoundStore.retryFailures(db, assignment);
            if (setup.proposed() != null) {
                return ChangeService.Result.NOTHING;
            }
            Round proposed = new Round(
                    RoundStore.insert(db, assignment, grids), setup.current().rules());
            RoundStore.save(db, assignment, new ProgramSetup(setup.current(), proposed));
            return ChangeService.Result.forAll(
                    "Started to judge all programs again. No grade moves until an instructor has accepted the results.");
        });
    }

    public Optional<Rejudge> rejudge(Assignment assignment) {
        return Optional.ofNullable(assignment.program())
                .filter(setup -> setup.proposed() != null)
                .map(setup -> database.read(db -> rejudge(db, setup)));
    }

    private static Rejudge rejudge(Handle db, ProgramSetup setup) {
        Map<JudgingState, Long> old = RoundStore.counts(db, setup.current());
        Map<JudgingState, Long> again = RoundStore.counts(db, setup.latest());
        long programs =
                old.values().stream().mapToLong(count -> count).sum() - old.getOrDefault(JudgingState.FAILED, 0L);
        return new Rejudge(
                programs, again.getOrDefault(JudgingState.JUDGED, 0L), again.getOrDefault(JudgingState.FAILED, 0L));
    }

    ChangeEffect acceptRejudge(ChangeRequest request) {
        return changes.apply(request, (db, assignment, now) -> {
            ProgramSetup setup = inRejudge(assignment);
            Rejudge state = rejudge(db, setup);
            if (!state.ready()) {
                throw Refusal.conflict(
                        "Only " + Words.number(state.judged) + " of the " + Words.count(state.programs, "program")
                                + " have been judged again so far, so nothing was changed.");
            }
            RoundStore.carryOverFailures(db, setup);
            RoundStore.save(db, assignment, new ProgramSetup(setup.latest(), null));
            return ChangeService.Result.forAll("All programs were judged again, and the new results count.");
        });
    }

    ChangeEffect discardRejudge(ChangeRequest request) {
        return changes.apply(request, (db, assignment, now) -> {
            RoundStore.save(
                    db, assignment, new ProgramSetup(inRejudge(assignment).current(), null));
            return ChangeService.Result.forAll("Discarded the rejudge. The groups and the results stay as they were.");
        });
    }

    private static ProgramSetup inRejudge(Assignment assignment) {
        ProgramSetup setup = requireNonNull(assignment.program());
        if (setup.proposed() == null) {
            throw Refusal.conflict("No rejudge has been started.");
        }
        return setup;
    }

    /** Keeps the queue supplied for each rejudge, also with the programs that have come since it began. */
    public void queueRejudges() {
        for (long id : database.read(RoundStore::assignmentsInRejudge)) {
            database.read(db -> AssignmentStore.find(db, id)
                            .filter(found -> RoundStore.hasMoreToQueue(db, requireNonNull(found.program()))))
                    .ifPresent(assignment -> database.update(
                            AssignmentStore.scope(assignment),
                            db -> RoundStore.queueSome(
                                    db,
                                    assignment,
                                    requireNonNull(AssignmentStore.reload(db, assignment)
                                            .program()))));
        }
    }
}
