package stones.grader.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import stones.grader.language.Toolchain;

/** What a sandbox is shown of the host, all of it read-only: the system's programs and shared libraries, and one toolchain. */
public final class VisibleFiles {
    private static final List<String> TOP_FOLDERS = List.of("/bin", "/lib", "/lib64");

    private final List<Path> shown = new ArrayList<>();
    private final List<Path> hidden;

    /** The unwanted ones lie inside the needed ones. Whatever does not exist is left out. */
    public VisibleFiles(List<Path> needed, List<Path> unwanted) throws IOException {
        Stream.of(systemFiles(), needed)
                .flatMap(List::stream)
                .filter(Files::exists)
                .sorted()
                .forEach(path -> {
                    if (!isShown(path)) {
                        shown.add(path);
                    }
                });
        hidden = unwanted;
    }

    /** Debian has its shared libraries in a folder of their own, so the rest of /usr/lib can stay out. */
    private static List<Path> systemFiles() throws IOException {
        Path lib = Path.of("/usr/lib");
        List<Path> files = new ArrayList<>(
                Toolchain.matching(lib, "*-linux-gnu").isEmpty()
                        ? List.of(lib)
                        : Toolchain.matching(lib, "{*-linux-gnu,ld-linux*}"));
        Stream.of("/usr/bin", "/usr/lib64", "/etc/ld.so.cache").map(Path::of).forEach(files::add);
        TOP_FOLDERS.stream()
                .map(Path::of)
                .filter(top -> !Files.isSymbolicLink(top))
                .forEach(files::add);
        return files;
    }

    private boolean isShown(Path path) {
        return shown.stream().anyMatch(path::startsWith);
    }

    /** The flags of {@code bwrap}. */
    List<String> flags() throws IOException {
        List<String> flags = new ArrayList<>();
        for (String top : TOP_FOLDERS) {
            if (Files.isSymbolicLink(Path.of(top))) {
                Collections.addAll(
                        flags, "--symlink", Files.readSymbolicLink(Path.of(top)).toString(), top);
            }
        }
        shown.forEach(path -> Collections.addAll(flags, "--ro-bind", path.toString(), path.toString()));
        for (Path path : Stream.concat(hidden.stream(), solvers().stream())
                .filter(Files::exists)
                .filter(this::isShown)
                .toList()) {
            if (Files.isDirectory(path)) {
                Collections.addAll(flags, "--tmpfs", path.toString(), "--remount-ro", path.toString());
            } else {
                Collections.addAll(flags, "--ro-bind", "/dev/null", path.toString());
            }
        }
        return flags;
    }

    /** Our own classes, and packages such as SciPy. They are looked for anew, since one may be installed while a worker runs. */
    private Set<Path> solvers() throws IOException {
        Set<Path> solvers = new LinkedHashSet<>(ownClassPath());
        for (Path folder : shown) {
            for (Path inner : List.of(folder, folder.resolve("lib"))) {
                solvers.addAll(Toolchain.matching(inner, "{node_modules,site-packages,dist-packages}"));
                for (Path python : Toolchain.matching(inner, "python*")) {
                    solvers.addAll(Toolchain.matching(python, "{site,dist}-packages"));
                }
            }
        }
        return solvers;
    }

    public static List<Path> ownClassPath() throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty() && Files.exists(Path.of(entry))) {
                entries.add(Path.of(entry).toRealPath());
            }
        }
        return entries;
    }
}
