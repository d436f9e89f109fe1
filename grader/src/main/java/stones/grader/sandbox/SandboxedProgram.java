package stones.grader.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import stones.grader.process.ProcessSample;
import stones.grader.process.RunningProgram;
import stones.grader.process.ShutdownHook;

/**
 * One running sandbox, whose time and memory are read from outside. Its time is the CPU time of all its threads, so a busy
 * machine changes no verdict. Only if it has slept for longer than that does its sleep count instead.
 */
public final class SandboxedProgram implements RunningProgram {
    /** The first line of a sandbox that is set up. It tells our failure from the program's. */
    static final String STARTED = "started";

    /** The kernel counts CPU time in hundredths of a second. */
    private static final Duration TICK = Duration.ofMillis(10);

    /** A longer pause between two samples is our own. */
    private static final long MAX_PAUSE_NANOS = Duration.ofMillis(100).toNanos();

    /**
     * The most that was ever resident, so that no verdict depends on the moment of a sample; page tables; and swap. Only a
     * line feed ends a line, since the same file has the thread's own name, which may hold any other character.
     */
    private static final Pattern MEMORY = Pattern.compile("(?md)^Vm(?:HWM|PTE|Swap):\\s*(\\d+) kB");

    private final Process root;
    private final SandboxLimits limits;
    private final ShutdownHook onShutdown;
    private volatile List<ProcessHandle> inside;
    private long sampledAt = System.nanoTime();
    private volatile Duration cpu = Duration.ZERO;
    private volatile Duration asleep = Duration.ZERO;
    private volatile boolean exceededMemory;

    SandboxedProgram(Process root, SandboxLimits limits) throws IOException {
        this.root = root;
        this.limits = limits;
        byte[] expected = (STARTED + "\n").getBytes(UTF_8);
        byte[] first = root.getInputStream().readNBytes(expected.length);
        if (!Arrays.equals(first, expected)) {
            root.getOutputStream().close();
            String complaint =
                    new String(first, UTF_8) + new String(root.getInputStream().readNBytes(1000), UTF_8);
            root.destroyForcibly();
            throw new IOException("the sandbox did not start (" + complaint.strip() + ")");
        }
        inside = root.descendants().toList();
        onShutdown = new ShutdownHook(this::killAll);
    }

    @Override
    public Process root() {
        return root;
    }

    @Override
    public Duration used() {
        return hasMostlySlept() ? asleep : cpu;
    }

    @Override
    public boolean hasMostlySlept() {
        return asleep.compareTo(cpu) > 0;
    }

    @Override
    public synchronized Duration update(boolean awaited) {
        if (limits.mayFork() && root.isAlive()) {
            inside = root.descendants().toList();
        }
        List<ProcessHandle> alive =
                inside.stream().filter(ProcessHandle::isAlive).toList();
        Duration sum = TICK.multipliedBy(
                alive.stream().mapToLong(SandboxedProgram::ticks).sum());
        cpu = sum.compareTo(cpu) > 0 ? sum : cpu;
        long wall = System.nanoTime() - sampledAt;
        sampledAt += wall;
        if (awaited && alive.stream().noneMatch(ProcessSample::hasRunnableThread)) {
            asleep = asleep.plusNanos(Math.min(wall, MAX_PAUSE_NANOS));
        }
        if (alive.stream().mapToLong(SandboxedProgram::kibibytes).sum() > 1024L * limits.memoryMib()) {
            exceededMemory = true;
            killAll();
        }
        return used();
    }

    /** Its own, and those of the children that it has waited for. */
    private static long ticks(ProcessHandle process) {
        String stat = read(new File("/proc/" + process.pid(), "stat"));
        // The fields follow the process's name, which is in brackets and may hold any character.
        return Stream.of(stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1))
                .skip(11)
                .limit(4)
                .mapToLong(Long::parseLong)
                .sum();
    }

    /** Any thread tells the whole process's memory, but one that has ended tells none. */
    private static long kibibytes(ProcessHandle process) {
        return Stream.of(requireNonNullElse(new File("/proc/" + process.pid(), "task").listFiles(), new File[0]))
                .mapToLong(thread -> MEMORY.matcher(read(new File(thread, "status")))
                        .results()
                        .mapToLong(line -> Long.parseLong(line.group(1)))
                        .sum())
                .filter(size -> size > 0)
                .findFirst()
                .orElse(0);
    }

    private static String read(File file) {
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException processHasEnded) {
            return "";
        }
    }

    @Override
    public OptionalInt exceededMemory() {
        return exceededMemory ? OptionalInt.of(limits.memoryMib()) : OptionalInt.empty();
    }

    @Override
    public long maxOutput() {
        return SandboxLimits.OUTPUT_CHARACTERS;
    }

    @Override
    public boolean wasInterrupted() throws InterruptedException {
        return ShutdownHook.isWhyItEnded(root);
    }

    /** The first of them is the sandbox's first process, with which the kernel ends all the others. */
    @Override
    public void killAll() {
        inside.forEach(ProcessHandle::destroyForcibly);
    }

    /** Returns once nothing is left of the sandbox, since bubblewrap waits for that. */
    @Override
    public void close() {
        killAll();
        root.onExit().completeOnTimeout(root, 10, TimeUnit.SECONDS).join();
        root.destroyForcibly();
        onShutdown.close();
    }
}
