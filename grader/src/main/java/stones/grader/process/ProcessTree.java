package stones.grader.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A program and everything that it starts. */
public final class ProcessTree implements AutoCloseable {
    private static final String MARK = "STONES_RUN";

    private final Process root;

    /** This value is put in the environment, which children inherit. On Linux it identifies orphaned descendants. */
    private final String mark = UUID.randomUUID().toString();

    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();
    private final ShutdownHook onShutdown;

    public ProcessTree(ProcessBuilder program) throws IOException {
        program.environment().put(MARK, mark);
        root = program.start();
        seen.add(root.toHandle());
        onShutdown = new ShutdownHook(this::killAll);
    }

    public Process root() {
        return root;
    }

    public boolean wasInterrupted() throws InterruptedException {
        return ShutdownHook.isWhyItEnded(root);
    }

    /** Records the current descendants. Except on Linux, that is the only way to find them after their parent ends. */
    public void recordDescendants() {
        root.descendants().forEach(seen::add);
    }

    /** The program and its known descendants, as far as they are still running. */
    Set<ProcessHandle> processes() {
        recordDescendants();
        seen.removeIf(process -> !process.isAlive());
        return Set.copyOf(seen);
    }

    @Override
    public void close() {
        killAll();
        onShutdown.close();
    }

    public void killAll() {
        recordDescendants();
        root.destroyForcibly();
        seen.forEach(ProcessHandle::destroyForcibly);
        // Repeats until none is left, since each process may have started others in the meantime.
        for (int round = 0; round < 100; round++) {
            List<ProcessHandle> marked =
                    ProcessHandle.allProcesses().filter(this::isMarked).toList();
            if (marked.isEmpty()) {
                return;
            }
            marked.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private boolean isMarked(ProcessHandle process) {
        try {
            return Files.readString(
                            Path.of("/proc", String.valueOf(process.pid()), "environ"), StandardCharsets.ISO_8859_1)
                    .contains(MARK + "=" + mark);
        } catch (IOException e) {
            return false;
        }
    }
}
