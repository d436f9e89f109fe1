package stones.grader.sandbox;

import java.time.Duration;
import java.util.List;
import stones.testcases.Limits;

/**
 * What one sandbox may use.
 *
 * @param cpu only a backstop, for when we have died. Whoever waits for the program watches its time.
 * @param diskMib the size of /tmp, and of any one file. With 0, nothing can be written.
 * @param mayFork whether it may start processes, and not only threads
 */
public record SandboxLimits(Duration cpu, int memoryMib, int diskMib, boolean mayFork) {
    public static final int STACK_MIB = 64;

    /** Processes and threads together. */
    public static final int TASKS = 64;

    public static final int OUTPUT_CHARACTERS = 8 * Limits.MIB;

    /** Runtimes ask for much more than they touch. So memory is watched, and the kernel refuses only this much more. */
    private static final int UNTOUCHED_MIB = 768;

    /** A program that is one process has no time or memory that the watch could miss. */
    public static SandboxLimits forProgram(Duration cpu, int memoryMib) {
        return new SandboxLimits(cpu, memoryMib, 0, false);
    }

    /** The flags of {@code prlimit}. */
    List<String> flags() {
        return List.of(
                "--cpu=" + (cpu.toSeconds() + 5),
                "--data=" + bytes(memoryMib + UNTOUCHED_MIB),
                "--stack=" + bytes(STACK_MIB),
                "--fsize=" + bytes(diskMib),
                "--nproc=" + TASKS,
                "--nofile=" + (mayFork ? 512 : 64),
                "--core=0");
    }

    static long bytes(int mebibytes) {
        return (long) mebibytes * Limits.MIB;
    }
}
