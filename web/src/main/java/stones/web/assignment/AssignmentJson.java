package stones.web.assignment;

import com.fasterxml.jackson.databind.node.ObjectNode;
import stones.testcases.Json;
import stones.web.assignment.grid.PersonalGrids;

/** An assignment as the API shows it. Only staff are told where its cases come from, and nobody the seed. */
public final class AssignmentJson {
    private record Variants(String family, int rows, int columns, int count) {}

    private AssignmentJson() {}

    public static ObjectNode of(Assignment assignment, boolean staff) {
        ObjectNode json = Json.MAPPER.createObjectNode().put("slug", assignment.slug());
        json.setAll(Json.MAPPER.<ObjectNode>valueToTree(assignment.settings()));
        json.put("expect", assignment.settings().expect().id());
        if (assignment.settings().closing() != null) {
            json.putPOJO("closesAt", assignment.settings().closing());
        }
        if (staff && !assignment.rules().sections().isEmpty()) {
            json.putPOJO("sections", assignment.rules().sections());
        }
        PersonalGrids grids = assignment.personalGrids();
        if (assignment.takesPrograms()) {
            ObjectNode program = Json.MAPPER.valueToTree(assignment.round().rules());
            // Students are told a group's share and time, and not what it is made of.
            program.path("groups")
                    .valueStream()
                    .filter(group -> !staff)
                    .forEach(group -> ((ObjectNode) group).retain("name", "share", "seconds"));
            json.set("program", program);
        } else if (staff && grids != null) {
            json.putPOJO("variants", new Variants(grids.family().id(), grids.rows(), grids.columns(), grids.count()));
        } else if (staff) {
            json.put("suite", assignment.suite());
        }
        return json;
    }
}
