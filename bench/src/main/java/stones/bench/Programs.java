package stones.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts the programs that are measured, each in a process of its own. */
final class Programs {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Programs() {}

    /** Splits the command at spaces, which is safe because no path in the benchmarks has one. */
    static ProcessBuilder of(String command) {
        ProcessBuilder builder = new ProcessBuilder(Stream.of(command.split(" "))
                        .map(word -> word.equals("java") ? JAVA : word)
                        .toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    static ProcessBuilder main(Class<?> type, String arguments) {
        ProcessBuilder builder = of("java " + type.getName() + " " + arguments);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return builder;
    }

    /** Returns what the program printed, or nothing if it timed out. Throws if the program fails. */
    static Optional<String> output(ProcessBuilder program, int seconds) throws IOException, InterruptedException {
        Path out = Files.createTempFile(Bench.FOLDER, "out", "");
        Process process = program.redirectOutput(out.toFile()).start();
        try {
            if (!process.waitFor(seconds, TimeUnit.SECONDS)) {
                return Optional.empty();
            }
            if (process.exitValue() != 0) {
                throw new IllegalStateException(
                        program.command() + " ended with " + process.exitValue() + ": " + Files.readString(out));
            }
            return Optional.of(Files.readString(out).strip());
        } finally {
            process.destroyForcibly().waitFor();
            Files.delete(out);
        }
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
