package stones.testcases.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.testcases.file.InputFile;

/**
 * Pairs input files with their answer files: by name, never by position. Two files belong together if their paths are the
 * same apart from words such as "in" and "expected". Those words then say which of the two is the answer.
 * Under any other names, a file that holds only a number belongs to the one grid file with the same digits in its path.
 */
final class AnswerFiles {
    /** In the order in which they are preferred. */
    private static final List<String> ANSWER_EXTENSIONS = List.of("ans", "out", "a");

    private static final Pattern INPUT_WORD = Pattern.compile("in|inp|inputs?|stdin|questions?");
    private static final Pattern ANSWER_WORD =
            Pattern.compile("out|outputs?|stdout|ans|answers?|expected|sol|solutions?|results?");
    private static final Pattern DATA_EXTENSION = Pattern.compile("txt|text|dat|data|json|csv|tsv");
    private static final Pattern WORD = Pattern.compile("\\p{Lu}?[\\p{L}&&\\P{Lu}]++|\\p{Lu}++|\\p{N}++");
    private static final Pattern NUMBERED = Pattern.compile("(?i)(in|out)put[-_ ]?\\d*\\.txt");

    /** The score is positive where the path speaks of an answer, and negative where it speaks of an input. */
    private record Named(InputFile file, String key, int score) {}

    private final Map<InputFile, String> inputs = new HashMap<>();
    private final Set<InputFile> allAnswers = new HashSet<>();
    private final Map<String, List<InputFile>> untaken = new LinkedHashMap<>();

    AnswerFiles(List<InputFile> files) {
        int commonFolder =
                InputFile.commonFolder(files.stream().map(InputFile::name).toList());
        List<Named> all = files.stream().map(file -> named(file, commonFolder)).toList();
        all.stream()
                .collect(groupingBy(Named::key, LinkedHashMap::new, toList()))
                .values()
                .forEach(this::sortOut);
        pairLoneNumbers(all);
        // Beside pairs, a file that lacks its partner is known by its likeness to them.
        Set<String> likeInputs =
                inputs.keySet().stream().map(AnswerFiles::likeness).collect(toSet());
        Set<String> likeAnswers = allAnswers.stream().map(AnswerFiles::likeness).collect(toSet());
        for (Named each : all) {
            if (!isInput(each.file) && !isAnswer(each.file)) {
                if (likeAnswers.contains(likeness(each.file))) {
                    addAnswer(each);
                } else if (likeInputs.contains(likeness(each.file))) {
                    inputs.put(each.file, each.key);
                }
            }
        }
    }

    /** An extension, or a name such as output3.txt, settles a file's side even where it has no partner. */
    private void sortOut(List<Named> group) {
        IntSummaryStatistics scores = group.stream().mapToInt(Named::score).summaryStatistics();
        for (Named each : group) {
            if (ANSWER_EXTENSIONS.contains(each.file.extension()) || isNumbered(each.file, "out")) {
                addAnswer(each);
            } else if (each.file.extension().equals("in")
                    || isNumbered(each.file, "in")
                    || (each.score == scores.getMin() && scores.getMax() > Math.max(0, each.score))) {
                inputs.put(each.file, each.key);
            } else if (each.score > Math.max(0, scores.getMin())) {
                addAnswer(each);
            }
        }
    }

    private void pairLoneNumbers(List<Named> all) {
        Map<List<String>, List<Named>> byDigits = all.stream()
                .filter(each -> !(inputs.containsKey(each.file) && untaken.containsKey(each.key))
                        && !isAnswer(each.file)
                        && each.file.path().matches(".*\\d.*"))
                .collect(groupingBy(
                        each -> List.of(
                                each.file.origin(),
                                each.file.path().replaceAll("\\D+", " ").strip()),
                        LinkedHashMap::new,
                        toList()));
        for (List<Named> pair : byDigits.values()) {
            if (pair.size() == 2 && holdsOnlyANumber(pair.get(0).file) != holdsOnlyANumber(pair.get(1).file)) {
                int answer = holdsOnlyANumber(pair.get(0).file) ? 0 : 1;
                Named input = pair.get(1 - answer);
                inputs.put(input.file, input.key);
                addAnswer(new Named(pair.get(answer).file, input.key, 0));
            }
        }
    }

    private boolean holdsOnlyANumber(InputFile file) {
        try {
            return !isInput(file) && new String(file.start(), UTF_8).matches("\ufeff?\\s*\\d+\\s*");
        } catch (IOException e) {
            // Reading it as a grid reports the cause.
            return false;
        }
    }

    private void addAnswer(Named answer) {
        allAnswers.add(answer.file);
        untaken.computeIfAbsent(answer.key, key -> new ArrayList<>()).add(answer.file);
    }

    boolean isInput(InputFile file) {
        return inputs.containsKey(file);
    }

    boolean isAnswer(InputFile file) {
        return allAnswers.contains(file);
    }

    /** Removes and returns a file's answer files, the preferred one first. */
    List<InputFile> take(InputFile input) {
        List<InputFile> candidates = untaken.getOrDefault(inputs.get(input), new ArrayList<>());
        List<InputFile> exact = candidates.stream()
                .filter(file -> file.stem().equals(input.stem()))
                .toList();
        List<InputFile> taken = new ArrayList<>(exact.isEmpty() ? candidates : exact);
        candidates.removeAll(taken);
        taken.sort(Comparator.comparingInt(
                file -> Math.floorMod(ANSWER_EXTENSIONS.indexOf(file.extension()), ANSWER_EXTENSIONS.size() + 1)));
        return taken;
    }

    List<InputFile> withoutInput() {
        return untaken.values().stream().flatMap(List::stream).toList();
    }

    private static Named named(InputFile file, int commonFolder) {
        String extension = file.extension();
        String name = file.name().substring(commonFolder);
        boolean plainAnswer = ANSWER_EXTENSIONS.contains(extension);
        boolean dropsExtension =
                plainAnswer || DATA_EXTENSION.matcher(extension).matches();
        int score = plainAnswer ? 10 : extension.equals("in") ? -10 : 0;
        List<String> key = new ArrayList<>();
        for (Matcher words = WORD.matcher(dropsExtension ? name.substring(0, name.lastIndexOf('.')) : name);
                words.find(); ) {
            String word = words.group().toLowerCase(Locale.ROOT);
            int side = ANSWER_WORD.matcher(word).matches()
                    ? 1
                    : INPUT_WORD.matcher(word).matches() ? -1 : 0;
            score += side;
            if (side == 0) {
                key.add(word);
            }
        }
        return new Named(file, String.join("/", key), score);
    }

    /** Equal for paths that differ only in their numbers. */
    private static String likeness(InputFile file) {
        return file.origin() + "/" + file.path().replaceAll("\\d+", "0");
    }

    private static boolean isNumbered(InputFile file, String side) {
        Matcher numbered = NUMBERED.matcher(file.baseName());
        return numbered.matches() && numbered.group(1).equalsIgnoreCase(side);
    }
}
