package stones.web.assignment;

import java.time.ZoneId;
import stones.web.limits.WorkPermit;

/** Who asks for a change to an assignment, and why. A dry run only previews it. */
public record ChangeRequest(AssignmentContext context, String reason, boolean dryRun, WorkPermit permit) {
    public ZoneId zone() {
        return context.assignment().course().zone();
    }
}
