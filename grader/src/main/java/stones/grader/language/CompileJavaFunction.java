package stones.grader.language;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a source whose file may have any name, whatever its public class is called. It runs in a process of its own,
 * without the rest of our classes. Its arguments are the file, the user's name for it, and the folder for the classes.
 */
public final class CompileJavaFunction extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    private CompileJavaFunction(String name, String text) throws URISyntaxException {
        // A stack trace shows the last part of this path.
        super(new URI(null, null, "/" + name.replace('\\', '/').replaceFirst(".*/", ""), null), Kind.SOURCE);
        this.name = name;
        this.text = text;
    }

    public static void main(String[] args) throws IOException, URISyntaxException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            System.out.println("This Java has no compiler. To test a Java function, install a JDK.");
            System.exit(1);
        }
        Path source = Path.of(args[0]);
        Files.createDirectories(Path.of(args[2]));
        // The compiler finds Pair beside the source, if the function uses it.
        List<String> options = List.of(
                "-d",
                args[2],
                "-cp",
                String.valueOf(source.getParent()),
                "-g",
                "-nowarn",
                "-proc:none",
                "-Xmaxerrs",
                "5");
        List<CompileJavaFunction> sources = List.of(new CompileJavaFunction(args[1], Files.readString(source)));
        System.exit(compiler.getTask(null, null, null, options, null, sources).call() ? 0 : 1);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
