package stones.grader.process;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A program that its own author runs, with all their rights. */
public final class LocalProgram implements RunningProgram {
    private final ProcessTree tree;
    private final ProcessClock clock;

    public LocalProgram(List<String> command) throws IOException {
        tree = new ProcessTree(new ProcessBuilder(command).redirectErrorStream(true));
        clock = new ProcessClock(tree);
    }

    @Override
    public Process root() {
        return tree.root();
    }

    @Override
    public Duration used() {
        return clock.used();
    }

    @Override
    public synchronized Duration update(boolean awaited) {
        return clock.update();
    }

    @Override
    public boolean wasInterrupted() throws InterruptedException {
        return tree.wasInterrupted();
    }

    @Override
    public void killAll() {
        tree.killAll();
    }

    @Override
    public void close() {
        tree.close();
    }
}
