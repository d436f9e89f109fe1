package stones.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import stones.web.testing.Databases;
import stones.web.testing.Engine;

/** Two servers write to one PostgreSQL, and wait for each other only where their scopes overlap. */
@Timeout(60)
class LockScopeTest {
    private static final String WAITING =
            "select 1 from pg_locks l join pg_database d on d.oid = l.database where not granted and datname = current_database()";

    @RegisterExtension
    final Databases databases = new Databases();

    @Test
    void aWriteHoldsUpOnlyItsOwnScopeThoseAroundItAndItsParts() throws Exception {
        String url = databases.createWithTables(Engine.POSTGRESQL);
        try (Database one = Database.open(DatabaseEngine.atUrl(url));
                Database other = Database.open(DatabaseEngine.atUrl(url))) {
            List<String> heldUp = Stream.of(
                            "", "algo", "algo/hw", "algo/hw/ada", "algo/quiz", "algo/quiz/ada", "maths", "maths/hw")
                    .filter(path -> waits(url, one, scope("algo/hw"), other, scope(path)))
                    .toList();
            assertThat(heldUp).containsExactly("", "algo", "algo/hw", "algo/hw/ada");
            assertThat(waits(url, one, scope("algo/hw/ada"), other, scope("algo/hw/bo")))
                    .isFalse();
        }
    }

    private static LockScope scope(String path) {
        return new LockScope(path.isEmpty() ? List.of() : List.of(path.split("/")));
    }

    private static boolean waits(String url, Database first, LockScope held, Database second, LockScope wanted) {
        CompletableFuture<Void> written = new CompletableFuture<>();
        boolean waited = first.write(held, db -> {
            written.completeAsync(() -> {
                second.update(wanted, ignored -> {});
                return null;
            });
            boolean blocked = false;
            while (!written.isDone() && !blocked) {
                blocked = !Databases.query(url, WAITING).isEmpty();
            }
            return blocked;
        });
        written.join();
        return waited;
    }
}
