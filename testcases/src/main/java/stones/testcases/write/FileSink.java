package stones.testcases.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import stones.testcases.BadInputException;

/** A folder or a zip that takes text files. */
@FunctionalInterface
public interface FileSink {
    void add(String name, String text) throws IOException;

    static FileSink emptyFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (Stream<Path> present = Files.list(folder)) {
            if (present.findAny().isPresent()) {
                throw new BadInputException(
                        folder + " is not empty, and its files would mix with the new ones. Name a new folder.");
            }
        }
        return (name, text) -> Files.writeString(folder.resolve(name), text);
    }
}
