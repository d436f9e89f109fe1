package stones.grader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs a real process, and holds its exit code and output. */
public record ProcessHelper(int code, String out, String err) {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    public static final String JAR =
            Path.of("target/stones-grader.jar").toAbsolutePath().toString();

    public static ProcessHelper run(Path folder, byte[] input, String... command)
            throws IOException, InterruptedException {
        Path in = Files.write(folder.resolve(".in"), input);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(in.toFile())
                .redirectOutput(folder.resolve(".out").toFile())
                .redirectError(folder.resolve(".err").toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        int code = builder.start().waitFor();
        return new ProcessHelper(
                code, Files.readString(folder.resolve(".out")), Files.readString(folder.resolve(".err")));
    }

    public static ProcessHelper stones(Path folder, byte[] input, String arguments)
            throws IOException, InterruptedException {
        return run(
                folder,
                input,
                Stream.concat(Stream.of(JAVA, "-jar", JAR), Stream.of(arguments.split(" ")))
                        .toArray(String[]::new));
    }

    public static ProcessHelper script(Path folder, String script) throws IOException, InterruptedException {
        return run(folder, new byte[0], "sh", "-c", script);
    }
}
