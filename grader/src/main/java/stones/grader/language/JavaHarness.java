package stones.grader.language;

import static java.util.stream.Collectors.joining;
import static stones.grader.language.Workspace.command;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** A function is compiled by {@link CompileJavaFunction} and run by {@link CallJavaFunction}, with the JDK that runs us. */
final class JavaHarness implements Harness {
    private static final String IMPORTS = Stream.of(
                    "java.util", "java.util.function", "java.util.stream", "java.math", "java.io", "javafx.util")
            .map(name -> "import " + name + ".*; ")
            .collect(joining());

    private static final String JAR = "harness.jar";
    private static final String LOADED_CLASSES = "compiler.jsa";

    /** Each core may run a process of its own, and this collector needs the least memory and CPU time. */
    private static final List<String> FLAGS = List.of("-XX:+UseSerialGC", "-XX:-UsePerfData");

    @Override
    public List<String> programs() {
        return List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    }

    @Override
    public String starter() {
        return """
                class Solution {
                    public int minimumMoves(int[][] grid) {
                        return 0;
                    }
                }
                """;
    }

    @Override
    public Commands write(Source source, Workspace workspace) throws IOException {
        String jar =
                workspace.sandbox().isPresent() ? workspace.sandbox().get().prepared() + "/" + JAR : jar(workspace);
        List<String> archive = workspace.onlyInSandbox(
                given -> List.of("-XX:SharedArchiveFile=" + given.prepared() + "/" + LOADED_CLASSES));
        return new Commands(
                compile(asClass(source), source.name(), workspace, jar, archive),
                command(
                        workspace.program(),
                        FLAGS,
                        "-Xss"
                                + workspace
                                        .sandbox()
                                        .map(Workspace.InSandbox::stackMib)
                                        .orElse(16) + "m",
                        workspace.onlyInSandbox(limits ->
                                List.of("-Xmx" + limits.heapMib() + "m", "-Xms16m", "-XX:ActiveProcessorCount=1")),
                        "-cp",
                        jar + File.pathSeparator + workspace.path("classes"),
                        CallJavaFunction.class.getName(),
                        workspace.path("classes")));
    }

    /** A bare method gets a class, which starts after the imports. */
    private static String asClass(Source given) {
        Source source = given.replace("\\bpackage\\s+[\\w.]+\\s*;", "");
        String before = source.code().substring(0, source.function().start());
        if (before.replace("{", "").length() != before.replace("}", "").length()) {
            return source.text();
        }
        int start = source.find("(?s)^.*\\bimport\\s[\\w\\s.*]{1,200}+;")
                .map(MatchResult::end)
                .orElse(0);
        return source.text().substring(0, start) + "class Solution { "
                + source.text().substring(start) + "\n}";
    }

    private static List<String> compile(String text, String name, Workspace workspace, String jar, List<String> flags)
            throws IOException {
        workspace.write("javafx/util/Pair.java", Workspace.resource("Pair.java"));
        return command(
                workspace.program(),
                FLAGS,
                flags,
                "-XX:TieredStopAtLevel=1",
                "-Xmx512m",
                "-Xms32m",
                "-cp",
                jar,
                CompileJavaFunction.class.getName(),
                workspace.write("source", IMPORTS + text),
                name,
                workspace.path("classes"));
    }

    private static String jar(Workspace workspace) throws IOException {
        return workspace.jar(JAR, CompileJavaFunction.class, CallJavaFunction.class);
    }

    /** An archive of the compiler's classes halves the time that it takes. */
    @Override
    public List<String> prepare(Workspace workspace) throws IOException {
        List<String> flags = List.of("-XX:ArchiveClassesAtExit=" + workspace.path(LOADED_CLASSES));
        return compile(starter(), "Solution.java", workspace, jar(workspace), flags);
    }

    /** Debian's JDK has its settings under /etc. */
    @Override
    public Toolchain locate(Path program) throws IOException {
        Toolchain java = Toolchain.at(program);
        return java.needing(java.prefix()).needingAll("/etc", "java{,-*}");
    }
}
