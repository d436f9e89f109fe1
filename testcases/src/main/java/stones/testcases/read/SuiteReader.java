package stones.testcases.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.testcases.BadInputException;
import stones.testcases.Names;
import stones.testcases.Problem;
import stones.testcases.Words;
import stones.testcases.file.BlankLines;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;
import stones.testcases.file.Unpacker;

/** Reads the files of one suite: unpacks them, decides what each is for, and names the cases. */
public final class SuiteReader {
    static final int MAX_LABEL = 200;
    private static final int MAX_NOTES = 10;

    /** A move names a cell, so its line has two numbers side by side. */
    private static final Pattern MOVE = Pattern.compile("\\d[\\s,;]++\\d");

    private final UploadBudget budget = new UploadBudget();
    private final BlankLines blankLines = new BlankLines();
    private final Names names = new Names();
    private final List<UnsolvedCase> unsolvedCases = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<String> ignored = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<String> keptFields;
    private String name;
    private int moreNotes;

    private SuiteReader(String name, Set<String> keptFields) {
        this.keptFields = keptFields;
        this.name = name;
    }

    /** Throws only {@link LimitException}. Everything else that is wrong is returned as a problem. */
    public static ParsedSuite read(List<InputFile> files) {
        return read(files, Set.of());
    }

    /** Also gives each case the values that it has under these JSON keys or table headers. */
    public static ParsedSuite read(List<InputFile> files, Set<String> keptFields) {
        InputFile first = files.isEmpty() ? InputFile.of(Problem.TYPED, "") : files.get(0);
        String given = first.origin().isEmpty()
                ? first.stem()
                : InputFile.of(first.origin(), "").stem().replaceFirst("\\.tar$", "");
        return new SuiteReader(first.path().equals(Problem.TYPED) ? "" : given, keptFields)
                .readAll(files, first.origin().isEmpty() ? first.path() : first.origin());
    }

    public static Grid readGrid(String text) {
        return read(List.of(InputFile.of(Problem.TYPED, text))).onlyGrid();
    }

    private ParsedSuite readAll(List<InputFile> given, String source) {
        List<InputFile> files = inNaturalOrder(new Unpacker(this::unusable).unpack(given));
        List<InputFile> wanted = files.stream()
                .filter(file -> !file.isIgnorable()
                        || (files.size() == 1 && file.origin().isEmpty()))
                .toList();
        AnswerFiles allAnswers = new AnswerFiles(wanted);
        Set<String> originsWithInputs = wanted.stream()
                .filter(allAnswers::isInput)
                .map(InputFile::origin)
                .collect(Collectors.toSet());
        Predicate<InputFile> isIndex = file -> file.baseName().equals(SuiteIndex.FILE_NAME);
        List<InputFile> sources = wanted.stream()
                .filter(file -> !allAnswers.isAnswer(file) && !isIndex.test(file))
                .filter(file -> allAnswers.isInput(file)
                        || file.origin().isEmpty()
                        || !originsWithInputs.contains(file.origin()))
                .toList();
        Set<InputFile> used = new HashSet<>(sources);
        wanted.stream().filter(isIndex.or(allAnswers::isAnswer)).forEach(used::add);
        files.stream().filter(file -> !used.contains(file)).forEach(file -> ignored.add(file.name()));
        int commonFolder =
                InputFile.commonFolder(sources.stream().map(InputFile::name).toList());
        for (InputFile file : sources) {
            readFile(file, allAnswers.take(file), commonFolder, sources.size() == 1);
        }
        allAnswers
                .withoutInput()
                .forEach(file ->
                        unusable(file, "This answer file has no input of the same name. Add the input, or remove it."));
        List<UnsolvedCase> ordered =
                wanted.stream().filter(isIndex).findFirst().map(this::arranged).orElse(unsolvedCases);
        if (unsolvedCases.isEmpty() && problems.isEmpty()) {
            problems.add(
                    new Problem(source, 0, "There are no cases here. Add a grid, like [[1,1,0],[1,1,1],[1,2,1]]."));
        }
        if (moreNotes > 0) {
            notes.add("... and " + Words.count(moreNotes, "more note") + ".");
        }
        return new ParsedSuite(Names.slug(name, "suite"), ordered, problems, ignored, notes);
    }

    private void readFile(InputFile file, List<InputFile> answerFiles, int commonFolder, boolean alone) {
        try {
            List<Document> documents = Document.read(file, blankLines);
            List<ReadContext> contexts = documents.stream()
                    .map(document -> new ReadContext(budget, new UnusedNumbers(), keptFields, 0))
                    .toList();
            List<List<ParsedGrid>> all = IntStream.range(0, documents.size())
                    .mapToObj(i -> FormDetector.read(documents.get(i), contexts.get(i)))
                    .toList();
            boolean anyGrid = !all.stream().allMatch(List::isEmpty);
            for (int i = 0; i < documents.size(); i++) {
                Document document = documents.get(i);
                List<ParsedGrid> parsedGrids = all.get(i);
                if (parsedGrids.isEmpty() && anyGrid) {
                    // This sheet has no grid while another has, so it is taken for notes.
                    ignored.add(document.name());
                } else if (parsedGrids.isEmpty()) {
                    String cause = document.text().isBlank() ? "This is empty" : "No grid was found here";
                    problems.add(new Problem(
                            document.name(),
                            0,
                            cause + ". Write a grid as rows of numbers, or like [[1,1,0],[1,1,1],[1,2,1]]."));
                }
                JsonForm.suiteName(document.text()).filter(found -> alone).ifPresent(found -> name = found);
                String path = file.name()
                                .substring(
                                        commonFolder,
                                        file.name().length() - file.baseName().length())
                        + (file.extension().matches("\\d+") ? file.baseName() : file.stem());
                boolean byPosition =
                        file.path().equals(Problem.TYPED) || (alone && parsedGrids.size() + documents.size() > 2);
                List<Answer> answers = answers(answerFiles, parsedGrids.size());
                if (answerFiles.isEmpty() && !file.extension().equals("in")) {
                    noteReading(document, parsedGrids);
                }
                UnusedNumbers unused = contexts.get(i).unused();
                collect(document, parsedGrids, answers, byPosition ? "" : path, unused);
                if (!parsedGrids.isEmpty()) {
                    noteUnused(document.name(), unused);
                }
            }
        } catch (BadInputException e) {
            problems.add(e.in(file.name()));
        }
    }

    /** Says what was taken where the text could be read in another way. The form of an .in file leaves no doubt. */
    private void noteReading(Document document, List<ParsedGrid> parsedGrids) {
        parsedGrids.stream()
                .filter(ParsedGrid.Valid.class::isInstance)
                .map(ParsedGrid.Valid.class::cast)
                .filter(grid -> !grid.reading().isEmpty())
                .findFirst()
                .ifPresent(grid -> note(new Problem(document.name(), grid.line(), grid.reading()).toString()));
    }

    private void noteUnused(String file, UnusedNumbers unused) {
        unused.note().ifPresent(note -> note(new Problem(file, 0, note).toString()));
    }

    private void note(String note) {
        if (notes.size() < MAX_NOTES) {
            notes.add(note);
        } else {
            moreNotes++;
        }
    }

    private void collect(
            Document document, List<ParsedGrid> parsedGrids, List<Answer> answers, String path, UnusedNumbers unused) {
        for (int i = 0; i < parsedGrids.size(); i++) {
            if (parsedGrids.get(i) instanceof ParsedGrid.Invalid invalid) {
                problems.add(new Problem(document.name(), invalid.line(), invalid.message()));
            } else if (parsedGrids.get(i) instanceof ParsedGrid.Valid found) {
                String position = String.valueOf(path.isEmpty() ? Math.max(i, unsolvedCases.size()) + 1 : i + 1);
                String fallback = path.isEmpty() ? position : parsedGrids.size() == 1 ? path : path + "-" + position;
                String written =
                        found.name().isBlank() ? fallback : found.name().strip();
                String slug = Names.slug(written, String.valueOf(unsolvedCases.size() + 1));
                String unique = names.unique(slug);
                String label = Words.line(found.label().isBlank() ? written : found.label(), MAX_LABEL);
                if (!unique.equals(slug)) {
                    note("Another case is already named " + slug + ", so the later one is " + Names.shown(unique, label)
                            + ".");
                }
                Answer answer =
                        answers.isEmpty() ? new Answer(document.name(), found.line(), found.stated()) : answers.get(i);
                if (!Numbers.stated(found.stated()).equals(Numbers.stated(answer.value))) {
                    unused.add(found.line(), "expected", found.stated());
                }
                unsolvedCases.add(new UnsolvedCase(
                        unique, written, label, found.grid(), answer.value, answer.file, answer.line, found.fields()));
            }
        }
    }

    private record Answer(String file, int line, String value) {}

    /** Returns one value for each grid, or none at all. Moves that follow a value are skipped. */
    private List<Answer> answers(List<InputFile> files, int grids) {
        if (files.isEmpty() || grids == 0) {
            return List.of();
        }
        files.stream().skip(1).forEach(spare -> ignored.add(spare.name()));
        String file = files.get(0).name();
        List<Answer> values = new ArrayList<>();
        ReadContext context = new ReadContext(budget, new UnusedNumbers(), keptFields, 0);
        try {
            Iterator<String> lines = Document.read(files.get(0), blankLines)
                    .get(0)
                    .text()
                    .lines()
                    .iterator();
            for (int line = 1; lines.hasNext() && values.size() <= grids; line++) {
                String text = lines.next().strip();
                if (!text.isEmpty()
                        && !text.startsWith("#")
                        && (values.isEmpty() || Numbers.stated(text).isPresent())) {
                    values.add(new Answer(file, line, text));
                } else if (text.startsWith("#") || !MOVE.matcher(text).find()) {
                    context.skipped(line, text);
                }
            }
        } catch (BadInputException e) {
            problems.add(e.in(file));
            return List.of();
        }
        noteUnused(file, context.unused());
        if (!values.isEmpty() && values.size() != grids) {
            problems.add(
                    new Problem(
                            file,
                            0,
                            "This file has " + (values.size() > grids ? "more" : "fewer")
                                    + " values than its input has grids, so they cannot be paired. Give one line for each grid."));
            return List.of();
        }
        return values;
    }

    private List<UnsolvedCase> arranged(InputFile index) {
        try {
            return SuiteIndex.read(index).arrange(unsolvedCases);
        } catch (BadInputException e) {
            problems.add(e.in(index.name()));
            return unsolvedCases;
        }
    }

    private void unusable(InputFile file, String message) {
        problems.add(new Problem(file.name(), 0, message));
    }

    /** Folders and zips stay in the order given. */
    private static List<InputFile> inNaturalOrder(List<InputFile> files) {
        List<String> origins = files.stream().map(InputFile::origin).distinct().toList();
        record Keyed(int origin, String stem, InputFile file) {}
        return files.stream()
                .map(file -> new Keyed(
                        origins.indexOf(file.origin()),
                        file.path()
                                        .substring(
                                                0,
                                                file.path().length()
                                                        - file.baseName().length())
                                + file.stem(),
                        file))
                .sorted(Comparator.comparingInt(Keyed::origin)
                        .thenComparing(Keyed::stem, Names.NATURAL_ORDER)
                        .thenComparing(keyed -> keyed.file.path(), Names.NATURAL_ORDER)
                        .thenComparing(keyed -> keyed.file.path()))
                .map(Keyed::file)
                .toList();
    }
}
