package stones.grader.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import stones.grader.language.Toolchain;
import stones.grader.process.SearchPath;
import stones.grader.process.ShutdownHook;

/**
 * Starts programs under bubblewrap. Each has namespaces of its own, so it has no network and sees no other process, and
 * they all end with it. It keeps its files in one temporary folder.
 */
public final class Sandbox implements AutoCloseable {
    private static final String PREFIX = "stones-sandbox-";

    /** The limit on processes does not bind root, so root runs its sandboxes as this user. */
    private static final int NOBODY = 65_534;

    private static final List<String> ISOLATION = List.of(
            "--unshare-all",
            "--unshare-user",
            "--disable-userns",
            "--die-with-parent",
            "--new-session",
            "--hostname",
            "sandbox");

    private static final Map<String, String> VARIABLES = Map.of("PATH", "/usr/bin:/bin", "HOME", "/tmp");

    /** The kernel ends a sandbox when the thread that started it ends, so one thread starts them all. */
    private static final ExecutorService STARTER = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "sandbox starter");
        thread.setDaemon(true);
        return thread;
    });

    /** A folder of ours, and its path inside. */
    public record Mount(Path folder, String seenAs, boolean writable) {}

    private final boolean isRoot;
    private final String bubblewrap;
    private final Path folder;
    private final ShutdownHook onShutdown;

    /** Nothing may be run in it until {@link Guards} has tried it. */
    public Sandbox() throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new SandboxException(
                    "Programs are judged only in a sandbox, which needs Linux. Use a Linux worker: run this command, or"
                            + " stones worker, on a Linux machine. To test your own function here, use stones test.");
        }
        bubblewrap = SearchPath.find("bwrap")
                .findFirst()
                .orElseThrow(
                        () -> new SandboxException(
                                "The sandbox needs bubblewrap, and bwrap is not on the PATH. On Debian or Ubuntu: apt install bubblewrap"))
                .toString();
        isRoot = Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
        byte[] forCompilers = SystemCallFilter.of(true);
        deleteLeftovers();
        folder = Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
        onShutdown = new ShutdownHook(() -> FileUtils.deleteQuietly(folder.toFile()));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
        Files.write(filter(true), forCompilers);
        Files.write(filter(false), SystemCallFilter.of(false));
    }

    /** Those of processes that were killed. They hold students' code. */
    private static void deleteLeftovers() throws IOException {
        Object user = Files.getAttribute(Path.of("/proc/self"), "unix:uid");
        for (Path old : Toolchain.matching(FileUtils.getTempDirectory().toPath(), PREFIX + "*")) {
            Matcher name = Pattern.compile(PREFIX + "(\\d{1,9})-\\d+").matcher(String.valueOf(old.getFileName()));
            try {
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                        && Files.getAttribute(old, "unix:uid", LinkOption.NOFOLLOW_LINKS)
                                .equals(user)) {
                    FileUtils.deleteQuietly(old.toFile());
                }
            } catch (NoSuchFileException e) {
                // Another process has just deleted it.
            }
        }
    }

    private Path filter(boolean mayFork) {
        return folder.resolve("filter-" + mayFork);
    }

    /** An empty folder to mount. */
    public Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "files");
    }

    /** The command starts in the first mount. */
    public SandboxedProgram start(List<String> command, VisibleFiles files, List<Mount> mounts, SandboxLimits limits)
            throws IOException {
        // Java can pass a program no open file, so a shell opens the filter. The judge's own work goes first on a core.
        List<String> words = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                "exec nice -n 5 \"$@\" 3<\"$0\"",
                filter(limits.mayFork()).toString()));
        if (isRoot) {
            giveToNobody(mounts.get(0).folder);
            Collections.addAll(words, "setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
        }
        Collections.addAll(words, bubblewrap, "--seccomp", "3");
        words.addAll(ISOLATION);
        // This goes first, so that it hides no toolchain under the host's /tmp.
        if (limits.diskMib() > 0) {
            Collections.addAll(
                    words, "--size", String.valueOf(SandboxLimits.bytes(limits.diskMib())), "--tmpfs", "/tmp");
        }
        words.addAll(files.flags());
        words.addAll(ownFiles(mounts));
        words.add("prlimit");
        words.addAll(limits.flags());
        Collections.addAll(words, "sh", "-c", "echo " + SandboxedProgram.STARTED + "; exec \"$@\"", "sh");
        words.addAll(command);

        ProcessBuilder builder =
                new ProcessBuilder(words).directory(new File("/")).redirectErrorStream(true);
        // Bubblewrap's own process is visible inside, so clearing the variables there would be too late.
        builder.environment().clear();
        builder.environment().putAll(VARIABLES);
        try {
            return new SandboxedProgram(
                    CompletableFuture.supplyAsync(() -> Uncheck.get(builder::start), STARTER)
                            .join(),
                    limits);
        } catch (CompletionException e) {
            throw new IOException(
                    "the sandbox did not start ("
                            + ExceptionUtils.getRootCause(e).getMessage() + ")",
                    e);
        }
    }

    private static List<String> ownFiles(List<Mount> mounts) {
        List<String> flags = new ArrayList<>(List.of("--proc", "/proc"));
        // Not /dev/zero, which can be mapped as shared memory.
        Stream.of("/dev/null", "/dev/random", "/dev/urandom")
                .forEach(device -> Collections.addAll(flags, "--dev-bind", device, device));
        mounts.forEach(mount -> Collections.addAll(
                flags, mount.writable ? "--bind" : "--ro-bind", mount.folder.toString(), mount.seenAs));
        Collections.addAll(flags, "--remount-ro", "/", "--chdir", mounts.get(0).seenAs);
        return flags;
    }

    private static void giveToNobody(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                Files.setAttribute(file, "unix:uid", NOBODY, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }

    @Override
    public void close() {
        onShutdown.close();
        FileUtils.deleteQuietly(folder.toFile());
    }
}
