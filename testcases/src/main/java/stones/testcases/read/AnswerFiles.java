package stones.testcases.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.testcases.file.InputFile;

/** Pairs input files with their answer files: by name, never by position. */
final class AnswerFiles {
    private static final List<String> ANSWER_EXTENSIONS = List.of("ans", "out", "a");
    private static final Pattern NUMBERED = Pattern.compile("(?i)(in|out)put[-_ ]?(\\d*)\\.txt");
    private static final Pattern SIDE_FOLDER =
            Pattern.compile("(?i)(?<=^|/)(?:(?:in|out)(?:puts?)?|ans(?:wers?)?)(?=/)");

    private final Map<String, List<InputFile>> answers = new LinkedHashMap<>();

    AnswerFiles(List<InputFile> files) {
        files.stream()
                .filter(AnswerFiles::isAnswer)
                .forEach(file -> answers.computeIfAbsent(key(file), key -> new ArrayList<>())
                        .add(file));
    }

    static boolean isInput(InputFile file) {
        return file.extension().equals("in") || isNumbered(file, "in");
    }

    static boolean isAnswer(InputFile file) {
        return ANSWER_EXTENSIONS.contains(file.extension()) || isNumbered(file, "out");
    }

    /** Removes and returns the input's answer files, the preferred one first. */
    List<InputFile> take(InputFile input) {
        List<InputFile> candidates = answers.getOrDefault(key(input), new ArrayList<>());
        List<InputFile> exact = candidates.stream()
                .filter(file -> file.stem().equals(input.stem()))
                .toList();
        List<InputFile> taken = new ArrayList<>(exact.isEmpty() ? candidates : exact);
        candidates.removeAll(taken);
        taken.sort(Comparator.comparingInt(file -> ANSWER_EXTENSIONS.indexOf(file.extension())));
        return taken;
    }

    List<InputFile> withoutInput() {
        return answers.values().stream().flatMap(List::stream).toList();
    }

    private static boolean isNumbered(InputFile file, String side) {
        Matcher numbered = NUMBERED.matcher(file.baseName());
        return numbered.matches() && numbered.group(1).equalsIgnoreCase(side);
    }

    /** Returns a key that an input and its answer share, such as input/input3.txt and output/output3.txt. */
    private static String key(InputFile file) {
        String folder =
                file.name().substring(0, file.name().length() - file.baseName().length());
        Matcher numbered = NUMBERED.matcher(file.baseName());
        String stem = numbered.matches() ? "*" + numbered.group(2) : file.stem();
        return (SIDE_FOLDER.matcher(folder).replaceAll("*") + stem).toLowerCase(Locale.ROOT);
    }
}
