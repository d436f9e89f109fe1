package stones.grader.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What the system says about a process at one moment.
 *
 * @param runnable whether it has a core or waits for one. Windows does not say, so there it is always false.
 */
public record ProcessSample(long cpuNanos, boolean runnable) {
    /** On macOS, Java knows the CPU time of no process but its own. */
    private static final boolean NEEDS_PS = System.getProperty("os.name").startsWith("Mac");

    /** The time between two samples. It is longer where each one starts a program. */
    static final Duration INTERVAL = Duration.ofMillis(NEEDS_PS ? 200 : 50);

    /** An id, a state, minutes and seconds, such as {@code 412 R+ 0:01.25}. */
    private static final Pattern PS_LINE = Pattern.compile("(?m)^ *(\\d+) +(\\S+) +(\\d+):(\\d+\\.\\d+)");

    /** A process that has just ended is left out. */
    static Map<Long, ProcessSample> byPid(Set<ProcessHandle> processes) {
        if (NEEDS_PS) {
            return parsePs(runPs(processes));
        }
        Map<Long, ProcessSample> samples = new HashMap<>();
        for (ProcessHandle process : processes) {
            process.info()
                    .totalCpuDuration()
                    .ifPresent(cpu ->
                            samples.put(process.pid(), new ProcessSample(cpu.toNanos(), hasRunnableThread(process))));
        }
        return samples;
    }

    public static boolean hasRunnableThread(ProcessHandle process) {
        File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
        return threads != null && Arrays.stream(threads).anyMatch(ProcessSample::isRunnable);
    }

    private static boolean isRunnable(File thread) {
        try {
            // The state follows the thread's name, which is in brackets and may hold any character.
            String stat = Files.readString(thread.toPath().resolve("stat"), ISO_8859_1);
            return stat.startsWith(") R", stat.lastIndexOf(')'));
        } catch (IOException threadHasEnded) {
            return false;
        }
    }

    private static String runPs(Set<ProcessHandle> processes) {
        String ids = processes.stream().map(each -> String.valueOf(each.pid())).collect(joining(","));
        ProcessBuilder ps = new ProcessBuilder("/bin/ps", "-o", "pid=", "-o", "state=", "-o", "time=", "-p", ids);
        ps.environment().put("LC_ALL", "C");
        try (InputStream out = ps.redirectErrorStream(true).start().getInputStream()) {
            return new String(out.readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            // Without samples, the wall limit still ends the program.
            return "";
        }
    }

    static Map<Long, ProcessSample> parsePs(String output) {
        return PS_LINE.matcher(output)
                .results()
                .collect(toMap(line -> Long.parseLong(line.group(1)), ProcessSample::of));
    }

    private static ProcessSample of(MatchResult psLine) {
        return new ProcessSample(
                Duration.parse("PT" + psLine.group(3) + "M" + psLine.group(4) + "S")
                        .toNanos(),
                psLine.group(2).startsWith("R"));
    }
}
