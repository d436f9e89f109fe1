package stones.grader.batch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import stones.testcases.BadInputException;
import stones.testcases.LimitException;
import stones.testcases.Names;
import stones.testcases.Problem;
import stones.testcases.Words;
import stones.testcases.file.BlankLines;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;

/**
 * One student's files, matched to cases by name. The server's bulk upload and the command line both use it.
 *
 * @param answers the answers, by the name of their case
 * @param duplicates a message for each case that has several answers, none of which is used
 * @param sources the files that hold a program
 * @param unmatched the files and sections that match no case
 */
public record MatchedAnswers(
        Map<String, Entry> answers, Map<String, String> duplicates, List<InputFile> sources, List<Problem> unmatched) {
    /** Programs, and the files that build and describe them. */
    private static final Pattern SOURCE = Pattern.compile("(?i).*\\.("
            + "bat|c|cc|cjs|clj|cmake|cmd|cpp|cs|csproj|cxx|d|dart|erl|ex|exs|f90|fs|fsproj|go|gradle|h|hpp|hs|ipynb|java|jl|js"
            + "|kt|kts|lisp|lua|m|mjs|mk|ml|nim|pas|php|pl|ps1|py|r|rb|rkt|rs|sbt|scala|scm|sh|sln|swift|toml|ts|vb|zig)"
            + "|readme\\.md|makefile|cmakelists\\.txt|requirements\\.txt|pom\\.xml|go\\.mod|(package|tsconfig)\\.json");

    /** One answer. The revision is 0 if the answer names none. */
    public record Entry(InputFile file, int revision) {}

    /**
     * Zips must be unpacked already. Inputs ({@code .in}) and system files are skipped, since students zip whole
     * folders.
     */
    public static MatchedAnswers of(List<InputFile> files, CaseNames caseNames) {
        MatchedAnswers matched =
                new MatchedAnswers(new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
        BlankLines blankLines = new BlankLines();
        for (InputFile file : files) {
            Optional<String> name = caseOf(file, caseNames);
            boolean isSource = SOURCE.matcher(file.baseName()).matches();
            boolean isWantedReadme = name.isPresent()
                    ? name.get().startsWith("readme")
                    : file.baseName().equalsIgnoreCase("readme.md") && !("/" + file.path()).contains("/.");
            if ((file.isIgnorable() && (!isWantedReadme || file.path().contains("__MACOSX")))
                    || file.extension().equals("in")) {
                continue;
            }
            if (isSource) {
                matched.sources.add(file);
            } else if (name.isPresent()) {
                matched.add(name.get(), new Entry(file, 0));
            } else {
                matched.addSheet(file, caseNames, blankLines);
            }
        }
        return matched;
    }

    /** Finds the case that a file answers: sample/1.out answers sample-1, and output3.txt answers input3. */
    static Optional<String> caseOf(InputFile file, CaseNames caseNames) {
        String[] folders = file.path()
                .substring(0, file.path().length() - file.baseName().length())
                .split("/", -1);
        // A browser or an LMS numbers a second file of the same name, as in "easy (1).txt".
        String stem = file.stem().replaceFirst(" \\(\\d+\\)$", "").replaceFirst("(?i)\\.(ans|out|txt)$", "");
        String inFolder = folders.length > 1 ? folders[folders.length - 2] + "/" + stem : stem;
        return Stream.of(inFolder, stem, stem.replaceFirst("(?i)^output", "input"))
                .flatMap(candidate ->
                        caseNames.find(candidate).or(() -> caseNames.find(Names.slug(candidate, ""))).stream())
                .findFirst();
    }

    private void addSheet(InputFile file, CaseNames caseNames, BlankLines blankLines) {
        List<AnswerSheet.Section> sections;
        try {
            sections = AnswerSheet.read(Document.read(file, blankLines).get(0).text());
        } catch (BadInputException | LimitException e) {
            unmatched.add(new Problem(file.name(), 0, "This matches no case. " + e.getMessage()));
            return;
        }
        if (sections.stream()
                .noneMatch(section -> caseNames.find(section.name()).isPresent())) {
            unmatched.add(
                    new Problem(
                            file.name(),
                            0,
                            "This matches no case. Name a file after its case, or put each answer under a line like [case-name]."));
            return;
        }
        for (AnswerSheet.Section section : sections) {
            Optional<String> name = caseNames.find(section.name());
            if (name.isEmpty()) {
                unmatched.add(new Problem(
                        file.name(), 0, "There is no case " + Words.quote(section.name()) + ". Check the name."));
            } else if (!section.answer().isEmpty()) {
                add(name.get(), new Entry(InputFile.of(file.name(), section.answer()), section.revision()));
            }
        }
    }

    private void add(String name, Entry entry) {
        Entry earlier = answers.remove(name);
        if (earlier != null) {
            boolean oneSheet = earlier.file.name().equals(entry.file.name());
            duplicates.put(
                    name,
                    oneSheet
                            ? "The key or heading " + Words.quote(name) + " stands twice in " + entry.file.name()
                                    + ". Keep one."
                            : "Both " + earlier.file.name() + " and " + entry.file.name()
                                    + " answer this case. Keep one.");
        } else if (!duplicates.containsKey(name)) {
            answers.put(name, entry);
        }
    }
}
