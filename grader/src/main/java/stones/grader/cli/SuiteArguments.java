package stones.grader.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import stones.testcases.BadInputException;
import stones.testcases.Parallel;
import stones.testcases.Problem;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;
import stones.testcases.read.BundledSuite;
import stones.testcases.read.ParsedSuite;
import stones.testcases.read.SuiteReader;

/** Turns a command's arguments into files and cases. */
final class SuiteArguments {
    static final String SUITE_HELP =
            "A file, folder or zip of cases, a bundled suite (@classic, @larger, @scale), or - for standard input.";

    private SuiteArguments() {}

    static ParsedSuite read(List<String> arguments, Set<String> keptFields, Terminal terminal) throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (String argument : new LinkedHashSet<>(arguments)) {
            files.addAll(files(argument, terminal));
            String answer = argument.replaceFirst("\\.in$", ".ans");
            if (!arguments.contains(answer) && Files.isRegularFile(Path.of(answer))) {
                files.addAll(Folders.list(Path.of(answer)));
            }
        }
        if (files.isEmpty()) {
            return new ParsedSuite(
                    "",
                    List.of(),
                    List.of(new Problem(arguments.get(0), 0, "This folder is empty. Put cases in it.")),
                    List.of(),
                    List.of());
        }
        return terminal.withProgress("Reading", progress -> SuiteReader.read(files, keptFields));
    }

    /** Reads a suite for a command that needs every case, and throws if the suite has any problem. */
    static ParsedSuite readWhole(String argument, Terminal terminal) throws IOException {
        return requireWhole(read(List.of(argument), Set.of(), terminal), argument, terminal);
    }

    static ParsedSuite requireWhole(ParsedSuite parsed, String argument, Terminal terminal) {
        if (!parsed.problems().isEmpty()) {
            parsed.problems().stream().limit(20).forEach(terminal::warn);
            throw new BadInputException(
                    Words.count(parsed.problems().size(), "problem") + " in " + argument + ", so nothing was done.");
        }
        parsed.notes().forEach(note -> terminal.warn("Note: " + note));
        return parsed;
    }

    /** A wrong stated value is only a warning, since the solver's value is the one that is used. */
    static Suite solved(ParsedSuite parsed, Terminal terminal) {
        List<Problem> warnings = new ArrayList<>();
        Suite suite = terminal.withProgress(
                "Solving", progress -> parsed.solve(new Parallel(progress, Parallel.Room.ALWAYS), warnings::add));
        warnings.forEach(warning -> terminal.warn("Warning: " + warning));
        return suite;
    }

    private static List<InputFile> files(String argument, Terminal terminal) throws IOException {
        if (argument.equals("-")) {
            return List.of(InputFile.of(Problem.TYPED, new InputFile("", "Standard input", terminal::in).bytes()));
        }
        if (argument.startsWith("@") && !Files.exists(Path.of(argument))) {
            return List.of(BundledSuite.named(argument)
                    .orElseThrow(() -> new BadInputException("There is no bundled suite " + argument + ". There are "
                            + Arrays.stream(BundledSuite.values())
                                    .map(BundledSuite::id)
                                    .collect(joining(", ")) + "."))
                    .file());
        }
        return Folders.list(Path.of(argument));
    }
}
