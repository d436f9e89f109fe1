package stones.testcases.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Words;

/** Lists what a path on the command line stands for. */
public final class Folders {
    private Folders() {}

    /** The file itself, or every file under the folder. */
    public static List<InputFile> list(Path path) throws IOException {
        String given = slashes(path);
        if (Files.isRegularFile(path)) {
            return List.of(new InputFile("", given, () -> Files.newInputStream(path)));
        }
        if (!Files.isDirectory(path)) {
            // A pipe can be read only once.
            return List.of(InputFile.of(given, new InputFile("", given, () -> Files.newInputStream(path)).bytes()));
        }
        Path root = path.toRealPath();
        try (Stream<Path> walk = Files.walk(root)) {
            List<InputFile> files = walk.filter(file -> Files.isSymbolicLink(file) || Files.isRegularFile(file))
                    .limit(Limits.FILES + 1)
                    .map(file -> new InputFile(given, slashes(root.relativize(file)), () -> Files.newInputStream(file)))
                    .toList();
            if (files.size() > Limits.FILES) {
                throw new LimitException(given, Words.count(Limits.FILES, "file"));
            }
            return files;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Describes an I/O error. For the common ones, Java's own message is only the path. */
    public static String explain(IOException e) {
        if (e instanceof NoSuchFileException) {
            return e.getMessage() + ": no such file or folder";
        }
        if (e instanceof FileAlreadyExistsException) {
            return e.getMessage() + ": a file of that name already exists";
        }
        return e.getMessage() + (e instanceof AccessDeniedException ? ": permission denied" : "");
    }

    private static String slashes(Path path) {
        return path.toString().replace('\\', '/');
    }
}
