package stones.web.testing;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/** Closes what the test classes of one process share. */
final class EndOfRun {
    private EndOfRun() {}

    /** The root context will not do: with several forks, Surefire opens one for each class. */
    static void close(ExtensionContext context, Class<?> owner, AutoCloseable shared) {
        context.getStore(StoreScope.LAUNCHER_SESSION, Namespace.GLOBAL).put(owner, shared);
    }
}
