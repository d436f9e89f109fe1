package stones.grader.batch;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import stones.grader.Grader;
import stones.grader.NoAnswer;
import stones.testcases.Case;
import stones.testcases.LimitException;
import stones.testcases.Names;
import stones.testcases.Problem;
import stones.testcases.Progress;
import stones.testcases.Suite;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;
import stones.testcases.file.Unpacker;

/** Grades answer files, for one student or a class. One bad file never stops the rest. */
public final class BatchGrader {
    private final Suite suite;
    private final Grader grader;
    private final CaseNames names;
    private final List<Problem> problems = new ArrayList<>();

    public BatchGrader(Suite suite, Grader grader) {
        this.suite = suite;
        this.grader = grader;
        names = new CaseNames(suite.cases(), Case::name, Case::label);
    }

    public Results grade(List<InputFile> given, boolean maybeClass, Progress progress) {
        // An archive that the user named is treated like a folder. Zips inside it are opened one student at a time.
        boolean namedByUser = given.size() == 1 && given.get(0).origin().isEmpty();
        List<InputFile> files = namedByUser ? unpack(given, 1) : given;
        Map<String, List<InputFile>> students = maybeClass ? students(files) : Map.of("", files);
        List<Result> results = new ArrayList<>();
        students.forEach((student, own) -> {
            progress.advance(results.size() / suite.cases().size(), students.size());
            MatchedAnswers matched = MatchedAnswers.of(unpack(own, Unpacker.MAX_DEPTH), names);
            problems.addAll(matched.unmatched());
            suite.cases().forEach(each -> results.add(grade(student, each, matched)));
        });
        return new Results(suite.name(), results, problems);
    }

    private Result grade(String student, Case against, MatchedAnswers matched) {
        MatchedAnswers.Entry entry = matched.answers().get(against.name());
        if (entry == null) {
            return Result.failed(
                    student,
                    against,
                    NoAnswer.MISSING,
                    matched.duplicates().getOrDefault(against.name(), "There is no file named " + against.name() + "."),
                    null);
        }
        try (InputStream answer = entry.file().content().open()) {
            return Result.graded(student, against, grader.grade(against.grid(), against.optimum(), answer), null);
        } catch (IOException e) {
            return Result.failed(
                    student, against, NoAnswer.MISSING, "The file cannot be read: " + Folders.explain(e), null);
        }
    }

    private List<InputFile> unpack(List<InputFile> files, int levels) {
        return unpack(files, levels, problems);
    }

    /** Each file has the limits to itself, so that one student's cannot use up another's. */
    static List<InputFile> unpack(List<InputFile> files, int levels, List<Problem> problems) {
        List<InputFile> unpacked = new ArrayList<>();
        for (InputFile file : files) {
            try {
                unpacked.addAll(
                        new Unpacker((bad, why) -> problems.add(new Problem(bad.name(), 0, why))).unpack(file, levels));
            } catch (LimitException e) {
                problems.add(new Problem(file.name(), 0, e.getMessage()));
            }
        }
        return unpacked;
    }

    /** Groups the files by student. If they are all one student's, they are returned under an empty name. */
    private Map<String, List<InputFile>> students(List<InputFile> all) {
        List<InputFile> files = all.stream().filter(file -> !file.isIgnorable()).toList();
        int commonFolder =
                InputFile.commonFolder(files.stream().map(InputFile::path).toList());
        Map<String, List<InputFile>> students =
                new TreeMap<>(Names.NATURAL_ORDER.thenComparing(Comparator.naturalOrder()));
        LmsDownload.byStudent(
                        files,
                        file -> MatchedAnswers.caseOf(file, names).isPresent(),
                        other -> problems.add(new Problem(other.name(), 0, "This is not named as a student's file.")))
                .forEach((student, own) -> students.put(student.shownName(), own));
        if (!students.isEmpty()) {
            return students;
        }
        List<Problem> unmatched = new ArrayList<>();
        for (InputFile file : files) {
            String path = file.path().substring(commonFolder);
            int slash = path.indexOf('/');
            boolean zip = file.path().matches("(?i).*\\.(zip|tar|tgz|tar\\.gz)");
            InputFile own = new InputFile(
                    file.name()
                            .substring(0, file.name().length() - path.length() + Math.max(0, slash + 1))
                            .replaceFirst("/$", ""),
                    path.substring(slash + 1),
                    file.content());
            Optional<String> answered = zip ? Optional.empty() : MatchedAnswers.caseOf(file, names);
            if (answered.isPresent() && (slash < 0 || !answered.equals(MatchedAnswers.caseOf(own, names)))) {
                // This answer is at the top level, or its folder is part of the case's name, so there is only one
                // student.
                return Map.of("", all);
            }
            MatchedAnswers sheet = slash >= 0 || zip ? null : MatchedAnswers.of(List.of(own), names);
            if (sheet != null && sheet.answers().isEmpty()) {
                unmatched.addAll(sheet.unmatched());
            } else {
                students.computeIfAbsent(
                                slash < 0 ? file.stem().replaceFirst("\\.tar$", "") : path.substring(0, slash),
                                name -> new ArrayList<>())
                        .add(own);
            }
        }
        if (students.size() < 2) {
            return Map.of("", all);
        }
        problems.addAll(unmatched);
        return students;
    }
}
