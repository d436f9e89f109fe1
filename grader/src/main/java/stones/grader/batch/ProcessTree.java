package stones.grader.batch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A program and everything that it starts. */
final class ProcessTree implements AutoCloseable {
    private static final String MARK = "STONES_RUN";

    final Process root;

    /** In the environment, which children inherit. On Linux it finds those whose parent has gone. */
    private final String mark = UUID.randomUUID().toString();

    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();
    private final Thread onInterrupt = new Thread(this::end);

    ProcessTree(ProcessBuilder program) throws IOException {
        program.environment().put(MARK, mark);
        root = program.start();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** Notes the present descendants, which elsewhere than on Linux is the only way to find them later. */
    void watch() {
        root.descendants().forEach(seen::add);
    }

    @Override
    public void close() {
        end();
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }

    private void end() {
        watch();
        root.destroyForcibly();
        seen.forEach(ProcessHandle::destroyForcibly);
        // Again while any is found, since each may have started more meanwhile.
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
