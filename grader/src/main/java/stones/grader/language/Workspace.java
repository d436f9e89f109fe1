package stones.grader.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import stones.testcases.write.ZipWriter;

/**
 * The folder in which one function is compiled and run.
 *
 * @param seenAs the folder's path for the programs that run in it
 * @param program the language's compiler or interpreter
 */
public record Workspace(Path folder, String seenAs, String program, Optional<InSandbox> sandbox) {
    /**
     * What a sandbox gives.
     *
     * @param prepared the folder that {@link Harness#prepare} has filled
     */
    public record InSandbox(String prepared, int memoryMib, int stackMib) {
        /** A runtime needs the rest for its own code and its stack. */
        int heapMib() {
            return memoryMib - 64;
        }
    }

    String path(String name) {
        return Path.of(seenAs, name).toString();
    }

    /** For the compiled program. Windows starts only a file with this ending, and other systems do not mind it. */
    String executable() {
        return path("program.exe");
    }

    /** This and the other ways to add a file return its {@link #path}. */
    String write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.writeString(file, text);
        return path(name);
    }

    String copy(String resource) throws IOException {
        return write(resource, resource(resource));
    }

    static String resource(String name) throws IOException {
        return IOUtils.resourceToString("/stones/harness/" + name, UTF_8);
    }

    /** Our own jar holds the solver, so a function gets one with only these classes. */
    String jar(String name, Class<?>... classes) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(name));
                ZipWriter jar = new ZipWriter(out)) {
            for (Class<?> each : classes) {
                String file = each.getName().replace('.', '/') + ".class";
                jar.add(file, IOUtils.resourceToByteArray("/" + file), false);
            }
        }
        return path(name);
    }

    /** Joins words and lists of words. */
    static List<String> command(Object... parts) {
        return Stream.of(parts)
                .flatMap(part -> part instanceof List<?> words ? words.stream() : Stream.of(part))
                .map(String::valueOf)
                .toList();
    }

    /** Words for a command that are there only in a sandbox. */
    List<String> onlyInSandbox(Function<InSandbox, List<String>> words) {
        return sandbox.map(words).orElse(List.of());
    }
}
