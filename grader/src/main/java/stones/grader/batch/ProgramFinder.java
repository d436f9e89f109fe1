package stones.grader.batch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import stones.grader.language.Language;
import stones.grader.language.Source;
import stones.grader.program.Task;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.testcases.LimitException;
import stones.testcases.Names;
import stones.testcases.Problem;
import stones.testcases.Words;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;
import stones.testcases.file.Unpacker;

/** Finds the programs in a file, in a class's folder or zip, or in JSON Lines. */
public final class ProgramFinder {
    private static final Pattern FENCED =
            Pattern.compile("(?ms)^[ \\t]*+```[ \\t]*+([^\\s`]*+)[^\\n]*+\\n(.*?)(?:^[ \\t]*+```|\\z)");

    private final List<SentProgram> programs = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    public List<SentProgram> programs() {
        return programs;
    }

    /** The files that are nobody's, or that cannot be opened. */
    public List<Problem> problems() {
        return problems;
    }

    public void add(Path path) throws IOException {
        List<InputFile> given = Folders.list(path);
        if (Files.isDirectory(path)) {
            addClass(given);
        } else if (JsonLines.isNameOf(given.get(0))) {
            JsonLines.forEach(given.get(0), this::addLine);
        } else {
            // An archive that the user named is treated like a folder. Zips inside it are opened one student at a time.
            List<InputFile> inside = BatchGrader.unpack(given, 1, problems);
            if (inside.equals(given)) {
                programs.add(read(given.get(0).name(), Optional.empty(), given.get(0)));
            } else {
                addClass(inside);
            }
        }
    }

    private void addClass(List<InputFile> all) {
        List<InputFile> files = all.stream().filter(file -> !file.isIgnorable()).toList();
        Map<LmsDownload.Student, List<InputFile>> fromLms = LmsDownload.byStudent(
                files,
                file -> false,
                other -> problems.add(new Problem(other.name(), 0, "This is not named as a student's file.")));
        fromLms.entrySet().stream()
                .sorted(Comparator.comparing(each -> each.getKey().shownName(), Names.NATURAL_ORDER))
                .forEach(each -> addStudent(each.getKey().shownName(), Optional.of(each.getKey()), each.getValue()));
        if (fromLms.isEmpty()) {
            byStudent(files).forEach((student, own) -> addStudent(student, Optional.empty(), own));
        }
    }

    /** A student has a folder, or a file with their name. */
    private Map<String, List<InputFile>> byStudent(List<InputFile> files) {
        int commonFolder =
                InputFile.commonFolder(files.stream().map(InputFile::path).toList());
        Map<String, List<InputFile>> students =
                new TreeMap<>(Names.NATURAL_ORDER.thenComparing(Comparator.naturalOrder()));
        for (InputFile file : files) {
            String[] path = file.path().substring(commonFolder).split("/", 2);
            if (path.length > 1
                    || Language.withExtension(file.extension()).isPresent()
                    || file.extension().matches("zip|tar|tgz|gz")) {
                students.computeIfAbsent(path.length > 1 ? path[0] : ownerOf(file), name -> new ArrayList<>())
                        .add(file);
            } else {
                problems.add(new Problem(
                        file.name(),
                        0,
                        "This is in no student's folder, and has no known file extension. It is left out."));
            }
        }
        return students;
    }

    /** In a class of one, the student's folder is the common one. */
    private static String ownerOf(InputFile file) {
        String[] path = file.name().split("/", -1);
        return file.stem().matches("(?i)solution|main") && path.length > 1
                ? path[path.length - 2]
                : file.stem().replaceFirst("\\.tar$", "");
    }

    /** Of several source files, those that have the function are the programs. */
    private void addStudent(String student, Optional<LmsDownload.Student> inLms, List<InputFile> sent) {
        List<SentProgram> sources = BatchGrader.unpack(sent, Unpacker.MAX_DEPTH, problems).stream()
                .filter(file -> !file.isIgnorable()
                        && Language.withExtension(file.extension()).isPresent())
                .sorted(Comparator.comparing(InputFile::name))
                .map(file -> read(student, inLms, file))
                .toList();
        List<SentProgram> withFunction = sources.stream()
                .filter(each -> each.language() == null || Source.mentionsTheFunction(each.text()))
                .toList();
        programs.addAll(withFunction.isEmpty() ? sources.stream().limit(1).toList() : withFunction);
        if (sources.isEmpty()) {
            String why =
                    "There is no source file. One must end in " + Language.extensions(List.of(Language.values())) + ".";
            programs.add(
                    new SentProgram(sent.get(0).name(), student, inLms, Json.MAPPER.createObjectNode(), "", null, why));
        }
    }

    private static SentProgram read(String student, Optional<LmsDownload.Student> inLms, InputFile file) {
        ObjectNode none = Json.MAPPER.createObjectNode();
        try {
            return new SentProgram(
                    file.name(), student, inLms, none, file.baseName(), Language.of(file), Task.textOf(file));
        } catch (BadInputException | LimitException | IOException e) {
            String why = e instanceof IOException io ? Folders.explain(io) : String.valueOf(e.getMessage());
            return new SentProgram(file.name(), student, inLms, none, file.baseName(), null, why);
        }
    }

    private void addLine(String line, int number) {
        ObjectNode fields = Json.MAPPER.createObjectNode();
        try {
            fields = JsonLines.parse(line);
            programs.add(inLine(fields, number));
        } catch (BadInputException | IOException e) {
            programs.add(
                    new SentProgram(number, "", Optional.empty(), fields, "", null, String.valueOf(e.getMessage())));
        }
    }

    /** Of several fenced blocks, the last that has the function is the program. */
    private static SentProgram inLine(ObjectNode fields, int number) throws IOException {
        JsonNode code = fields.remove("code");
        if (code == null || !code.isTextual()) {
            throw new BadInputException("This line needs the key \"code\", with the program as a string.");
        }
        Optional<MatchResult> block = FENCED.matcher(code.asText())
                .results()
                .filter(each -> Source.mentionsTheFunction(each.group(2)))
                .reduce((earlier, later) -> later);
        String name = fields.hasNonNull("language")
                ? fields.get("language").asText()
                : block.map(each -> each.group(1)).orElse("");
        Language language = Language.named(name)
                .orElseThrow(() -> new BadInputException("This line needs the key \"language\", with one of "
                        + Language.extensions(List.of(Language.values())).replace(".", "")
                        + (name.isEmpty() ? "." : ", and not " + Words.quote(name) + ".")));
        InputFile file = InputFile.of(
                "solution." + language.id(),
                block.map(each -> each.group(2).stripIndent()).orElse(code.asText()));
        return new SentProgram(number, "", Optional.empty(), fields, file.baseName(), language, Task.textOf(file));
    }
}
