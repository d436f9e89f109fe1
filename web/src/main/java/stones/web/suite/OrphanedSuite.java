package stones.web.suite;

import com.fasterxml.jackson.annotation.JsonIgnore;
import stones.web.common.Caller;

/** A personal suite whose owner, given by login, is no longer an instructor or an admin. */
public record OrphanedSuite(@JsonIgnore long accountId, String owner, String name, int size, boolean practice) {
    public String path(Caller admin) {
        return SuiteOwner.of(admin, new SuiteOwner.FormerInstructor(accountId, owner))
                .path("/suites/" + name);
    }
}
