package stones.web.assignment;

import com.fasterxml.jackson.databind.node.ObjectNode;
import stones.testcases.Json;

/** An assignment as the API shows it. Only staff are told where its cases come from, and nobody the seed. */
public final class AssignmentJson {
    private AssignmentJson() {}

    public static ObjectNode of(Assignment assignment, boolean staff) {
        ObjectNode json = Json.MAPPER.createObjectNode().put("slug", assignment.slug());
        json.setAll(Json.MAPPER.<ObjectNode>valueToTree(assignment.policy()));
        json.put("expect", assignment.policy().expect().id());
        if (assignment.policy().closing() != null) {
            json.putPOJO("closesAt", assignment.policy().closing());
        }
        Variants variants = assignment.variants();
        if (staff && variants != null) {
            json.putObject("variants")
                    .put("family", variants.family().id())
                    .put("rows", variants.rows())
                    .put("columns", variants.columns())
                    .put("count", variants.count());
        } else if (staff) {
            json.put("suite", assignment.suite());
        }
        return json;
    }
}
