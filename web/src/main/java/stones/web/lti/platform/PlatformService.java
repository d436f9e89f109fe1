package stones.web.lti.platform;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import stones.testcases.Words;
import stones.web.common.Refusal;
import stones.web.db.Database;
import stones.web.db.LockScope;

/** Finds, saves and deletes platforms. */
public record PlatformService(Database database) {

    List<Platform> list() {
        return database.read(PlatformStore::all);
    }

    public Platform get(long id) {
        return database.read(db -> PlatformStore.get(db, id));
    }

    /** Whether the platform, when last asked, did not let us read its grades. */
    public boolean hidesResults(long id) {
        return database.read(db -> PlatformStore.hidesResults(db, id));
    }

    /** A platform may leave out the client id at login, which does for an issuer that is registered once. */
    public Platform forLogin(String issuer, Optional<String> clientId) {
        List<Platform> found = list().stream()
                .filter(each -> each.issuer().equals(issuer)
                        && clientId.map(each.clientId()::equals).orElse(true))
                .toList();
        if (found.size() != 1) {
            throw Refusal.forbidden("This LMS is not registered with the judge. Give the judge's admin its issuer, "
                    + Words.line(issuer, 200) + ", and its client ID, "
                    + Words.line(clientId.orElse("which it did not send"), 200) + ".");
        }
        return found.get(0);
    }

    /** Those of all platforms, separated by spaces. */
    public String origins() {
        return list().stream()
                .flatMap(each -> each.origins().stream())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    long save(Platform platform) {
        return database.write(PlatformStore.SCOPE, db -> save(db, platform));
    }

    void change(long id, UnaryOperator<Platform> change) {
        database.update(PlatformStore.SCOPE, db -> save(db, change.apply(PlatformStore.get(db, id))));
    }

    static long save(Handle db, Platform platform) {
        if (PlatformStore.all(db).stream()
                .anyMatch(other -> other.id() != platform.id()
                        && other.issuer().equals(platform.issuer())
                        && other.clientId().equals(platform.clientId()))) {
            throw Refusal.conflict("This issuer is already registered with this client ID.");
        }
        return PlatformStore.save(db, platform);
    }

    String describeDeletion(long id) {
        PlatformStore.Use use = database.read(db -> PlatformStore.use(db, id));
        return "This unlinks " + Words.count(use.courses(), "course") + ", and forgets who the owners of "
                + Words.count(use.people(), "account")
                + " are in the LMS. Their work stays, but those who have no password can no longer sign in. Registering again does not undo this.";
    }

    void delete(long id) {
        database.update(LockScope.EVERYTHING, db -> PlatformStore.delete(db, id));
    }
}
