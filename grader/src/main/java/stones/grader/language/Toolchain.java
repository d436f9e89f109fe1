package stones.grader.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * An installed compiler or interpreter.
 *
 * @param needed the files and folders that it cannot do without, apart from the system's shared libraries
 * @param unwanted those among them that could solve the puzzle for a function
 */
public record Toolchain(Path program, List<Path> needed, List<Path> unwanted) {
    /** A program outside the system's folders has its own libraries beside it. */
    static Toolchain at(Path program) throws IOException {
        Path real = program.toRealPath();
        Toolchain alone = new Toolchain(real, List.of(real), List.of());
        return alone.isTheSystems() ? alone : alone.needing(alone.prefix().resolve("lib"));
    }

    /** The folder above its {@code bin}. */
    Path prefix() {
        return program.resolve("../..").normalize();
    }

    boolean isTheSystems() {
        return prefix().equals(Path.of("/usr"));
    }

    Toolchain needing(Path... more) {
        return new Toolchain(
                program, Stream.concat(needed.stream(), Stream.of(more)).toList(), unwanted);
    }

    Toolchain needingAll(String folder, String glob) throws IOException {
        return needing(matching(Path.of(folder), glob).toArray(Path[]::new));
    }

    /** With the linker, and the names such as {@code cc} that lead to it. */
    Toolchain needingTheSystemsGcc() {
        return needing(Path.of("/usr/lib/gcc"), Path.of("/usr/libexec/gcc"), Path.of("/etc/alternatives"));
    }

    Toolchain without(List<Path> hidden) {
        return new Toolchain(program, needed, hidden);
    }

    /** The entries of a folder, which need not exist. */
    public static List<Path> matching(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(found::add);
            }
        }
        return found;
    }

    /** What is on the PATH may be a version manager's script, so the program itself is asked where it is. */
    static Path ask(Path program, String... question) throws IOException {
        Path answer = Path.of(output(program, question).strip());
        if (!answer.isAbsolute()) {
            throw new IOException(program + " does not say where it is installed");
        }
        return answer;
    }

    /** What an installed program prints, with no input. Its errors are left out. */
    static String output(Path program, String... arguments) throws IOException {
        Process process = new ProcessBuilder(Workspace.command(program, List.of(arguments)))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        try (InputStream out = process.getInputStream()) {
            return new String(out.readAllBytes(), UTF_8);
        }
    }
}
