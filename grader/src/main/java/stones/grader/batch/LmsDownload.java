package stones.grader.batch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import stones.testcases.file.InputFile;

/** A class's work as Canvas or Moodle packs it, with each student's name and id in front of their files' own names. */
public final class LmsDownload {
    private static final Pattern CANVAS =
            Pattern.compile("(?<name>[^/]*?)_(?:(?i:late)_)?(?<id>\\d++)_\\d++_(?<file>[^/]++)");
    private static final Pattern MOODLE =
            Pattern.compile("(?<name>[^/]+?)_(?<id>\\d++)_assignsubmission_[a-z]++(?:_?/|_)(?<file>.++)");

    /** Canvas adds this to a file's name when the student sends it again. */
    private static final Pattern SENT_AGAIN = Pattern.compile("-\\d++(?=(\\.[^.]*+)?$)");

    public enum Lms {
        CANVAS,
        MOODLE
    }

    /** The id is Canvas's for the user, or Moodle's for the participant. The shown name has it too where names are alike. */
    public record Student(Lms lms, String name, String id, String shownName) {}

    private record Sent(Lms lms, String name, String id, InputFile file) {}

    private LmsDownload() {}

    /**
     * The files by student, or none unless most of them are named in one of these ways. The others are given to the listener.
     *
     * @param hasWantedName whether a file's name means something as it is, and so must not be taken apart
     */
    static Map<Student, List<InputFile>> byStudent(
            List<InputFile> files, Predicate<InputFile> hasWantedName, Consumer<InputFile> others) {
        int commonFolder =
                InputFile.commonFolder(files.stream().map(InputFile::path).toList());
        Map<InputFile, Sent> known = new LinkedHashMap<>();
        files.forEach(file -> parse(file, commonFolder, hasWantedName).ifPresent(sent -> known.put(file, sent)));
        if (2 * known.size() <= files.size()) {
            return Map.of();
        }
        files.stream().filter(file -> !known.containsKey(file)).forEach(others);
        Map<String, Set<String>> idsByName =
                known.values().stream().collect(groupingBy(Sent::name, Collectors.mapping(Sent::id, toSet())));
        return known.values().stream()
                .collect(groupingBy(
                        sent -> new Student(
                                sent.lms,
                                sent.name,
                                sent.id,
                                !sent.name.isEmpty()
                                                && requireNonNull(idsByName.get(sent.name))
                                                                .size()
                                                        == 1
                                        ? sent.name
                                        : (sent.name + " (" + sent.id + ")").strip()),
                        Collectors.mapping(Sent::file, toList())));
    }

    private static Optional<Sent> parse(InputFile file, int commonFolder, Predicate<InputFile> hasWantedName) {
        // With one student, their own folder is part of the common one.
        Matcher moodle = MOODLE.matcher(file.path());
        if (moodle.find()) {
            return Optional.of(sent(moodle, moodle.group("file"), file));
        }
        Matcher canvas = CANVAS.matcher(file.path().substring(commonFolder));
        if (!canvas.matches() || hasWantedName.test(file)) {
            return Optional.empty();
        }
        Sent sent = sent(canvas, canvas.group("file"), file);
        return Optional.of(
                hasWantedName.test(sent.file)
                        ? sent
                        : sent(canvas, SENT_AGAIN.matcher(canvas.group("file")).replaceFirst(""), file));
    }

    private static Sent sent(Matcher parts, String ownName, InputFile file) {
        String origin = file.name()
                .substring(0, file.name().length() - parts.group("file").length() - 1);
        return new Sent(
                parts.pattern().equals(CANVAS) ? Lms.CANVAS : Lms.MOODLE,
                parts.group("name"),
                parts.group("id"),
                new InputFile(origin, ownName, file.content()));
    }
}
