package stones.web.submission;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.reference.Grid;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.Revision;
import stones.web.assignment.Slot;
import stones.web.board.BoardRoutes;
import stones.web.board.Judge;
import stones.web.http.Access;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The API for answering cases and reading submissions. */
public record SubmissionApi(Desks desks, Submissions submissions) {
    private static final String API = AssignmentRoutes.API;

    /** The attempts left are null where there is no limit. */
    private record ShownCase(
            String name,
            String label,
            int revision,
            Grid grid,
            @JsonInclude @Nullable Integer attemptsLeft,
            @Nullable Long optimum) {}

    public void register(Routes routes) {
        routes.get(API + "/cases", Access.SIGNED_IN, this::cases);
        routes.post(API + "/cases/{case}/submissions", Access.SIGNED_IN, this::submit)
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.post(API + "/cases/{case}/check", Access.SIGNED_IN, this::rehearse)
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.get(API + "/cases/{case}/solution", Access.SIGNED_IN, this::solution);
        routes.get(API + "/submissions", Access.SIGNED_IN, this::list);
        routes.get(API + "/submissions/{id}", Access.SIGNED_IN, this::get);
    }

    private Reply cases(Request request) {
        Desk desk = desks.own(desks.place(request));
        Map<Long, Revision> grids = desks.grids(desk);
        return Reply.json(Map.of(
                "cases",
                desk.slots().stream()
                        .filter(slot -> !slot.voided())
                        .map(slot -> {
                            Revision grid = requireNonNull(grids.get(slot.id()));
                            return new ShownCase(
                                    slot.name(),
                                    slot.label(),
                                    grid.number(),
                                    grid.grid(),
                                    desk.attemptsLeft(slot).orElse(null),
                                    desk.showsSolution(slot, grid.id()) ? grid.optimum() : null);
                        })
                        .toList()));
    }

    private Reply submit(Request request) {
        Desks.Place place = desks.place(request);
        int revision = request.query().integer("revision", 1, Integer.MAX_VALUE, 0);
        return Reply.json(submissions.submit(
                        place, request.path("case"), revision, request.header("Idempotency-Key"), request.bytes()))
                .status(201);
    }

    private Reply rehearse(Request request) {
        record Checked(boolean ok, @JsonUnwrapped @Nullable Feedback fault) {}
        Desk desk = desks.own(desks.place(request));
        Slot slot = desk.slot(request.path("case"));
        Optional<Feedback> fault = Judge.rehearse(
                desks.grid(desk, slot).of(slot), desk.assignment().policy().expect(), request.bytes());
        return Reply.json(new Checked(fault.isEmpty(), fault.orElse(null)));
    }

    private Reply solution(Request request) {
        Desk desk = desks.own(desks.place(request));
        Slot slot = desk.slot(request.path("case"));
        Revision grid = desks.grid(desk, slot);
        CasePages.requireSolutionShown(desk, slot, grid);
        return BoardRoutes.solution(Judge.solve(grid.grid()), grid.optimum() <= Judge.MAX_MOVES);
    }

    private Reply list(Request request) {
        record Listing(
                List<Submissions.Listed> submissions,
                @Nullable String next) {}
        Desks.Place place = desks.place(request);
        int limit = request.query().integer("limit", 1, 1000, 100);
        List<Submissions.Listed> found =
                submissions.list(place, request.query().whole("after", 0, Long.MAX_VALUE, 0), limit + 1);
        if (found.size() <= limit) {
            return Reply.json(new Listing(found, null));
        }
        String next = request.link("/api/v1" + place.assignment().path() + "/submissions?limit=" + limit + "&after="
                + found.get(limit - 1).entry().id());
        return Reply.json(new Listing(found.subList(0, limit), next));
    }

    private Reply get(Request request) {
        record Whole(
                @JsonUnwrapped Receipt receipt,
                String login,
                @JsonProperty("case") String caseName,
                int revision,
                Grid grid,
                String answer) {}
        Submissions.Stored stored = submissions.get(desks.place(request), request.pathId("id"));
        return Reply.json(new Whole(
                stored.receipt(),
                stored.login(),
                stored.slot().name(),
                stored.revision().number(),
                stored.revision().grid(),
                stored.answer().text()));
    }
}
