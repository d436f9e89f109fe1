package stones.grader.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** Finds programs on the PATH. */
public final class SearchPath {
    private SearchPath() {}

    /** Every program of this name, in the order in which a shell would try them. An absolute path stands for itself. */
    public static Stream<Path> find(String program) {
        File name = new File(SystemUtils.IS_OS_WINDOWS ? program + ".exe" : program);
        return Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(folder -> name.isAbsolute() ? name : new File(folder, name.getPath()))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.toPath().toAbsolutePath())
                .distinct();
    }
}
