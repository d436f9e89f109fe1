package stones.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The finished jar, as a process outside the checkout. */
public final class Jar {
    /** The classes that a server loads. Every later process starts sooner with them. */
    private static final Path CLASS_ARCHIVE = archiveClasses();

    private Jar() {}

    private static Path archiveClasses() {
        try {
            Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "class-archive");
            Path archive = folder.resolve("classes.jsa");
            List<String> flags = List.of("-XX:ArchiveClassesAtExit=" + archive, "-Xlog:disable");
            try (Server server =
                    new Server(java(flags, List.of("serve", "--port", "0")).directory(folder.toFile()))) {
                new Client(() -> server.address, "").get("/").expect(200);
                server.process.toHandle().destroy();
                server.process.onExit().join();
            }
            return archive;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ProcessBuilder command(List<String> javaFlags, List<String> args) {
        return java(
                Stream.concat(Stream.of("-XX:SharedArchiveFile=" + CLASS_ARCHIVE), javaFlags.stream())
                        .toList(),
                args);
    }

    private static ProcessBuilder java(List<String> javaFlags, List<String> args) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-XX:TieredStopAtLevel=1"));
        command.addAll(javaFlags);
        command.addAll(
                List.of("-jar", Path.of("target/stones.jar").toAbsolutePath().toString()));
        command.addAll(args);
        return new ProcessBuilder(command)
                .directory(Path.of(System.getProperty("java.io.tmpdir")).toFile());
    }

    public static Process start(List<String> javaFlags, String... args) throws IOException {
        return command(javaFlags, List.of(args)).redirectErrorStream(true).start();
    }

    public static Process start(Map<String, String> environment, String... args) throws IOException {
        ProcessBuilder command = command(List.of(), List.of(args)).redirectErrorStream(true);
        command.environment().putAll(environment);
        return command.start();
    }

    /** Returns all that it printed. */
    public static String run(Path folder, int exitCode, String... args) throws IOException {
        Process process = command(List.of(), List.of(args))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.onExit().join().exitValue()).as(output).isEqualTo(exitCode);
        return output;
    }

    public static Server serve(List<String> javaFlags, String... args) throws IOException {
        return new Server(command(
                javaFlags,
                Stream.concat(Stream.of("serve", "--port", "0"), Stream.of(args))
                        .toList()));
    }

    /** With no flags but the environment. */
    public static Server serve(Path folder, Map<String, String> environment) throws IOException {
        ProcessBuilder command = command(List.of(), List.of("serve")).directory(folder.toFile());
        command.environment().putAll(environment);
        return new Server(command);
    }

    public static final class Server implements AutoCloseable {
        public final Process process;
        public final String greeting;
        public final String address;
        private final List<String> log = new ArrayList<>();

        private Server(ProcessBuilder command) throws IOException {
            process = command.start();
            new Thread(this::readLog).start();
            greeting = process.inputReader().readLine();
            assertThat(greeting).as(this::log).matches("Stones Judge is at (.* )?http://127.0.0.1:\\S+");
            address = greeting.replaceAll(".* ", "");
        }

        private void readLog() {
            try {
                process.errorReader().lines().forEach(this::add);
            } catch (UncheckedIOException e) {
                add("The log ends: " + e);
            }
        }

        private synchronized void add(String line) {
            log.add(line);
            notifyAll();
        }

        public synchronized String log() {
            return String.join("\n", log);
        }

        /** The log, once it holds this. */
        public synchronized String awaitLog(String text) throws InterruptedException {
            while (!log().contains(text)) {
                wait();
            }
            return log();
        }

        /** Ends the process with SIGKILL. */
        @Override
        public void close() {
            process.toHandle().destroyForcibly();
            process.onExit().join();
        }
    }
}
