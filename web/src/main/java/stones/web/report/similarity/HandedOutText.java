package stones.web.report.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import stones.grader.export.StarterPrograms;
import stones.grader.language.Language;

/** The text that every student is given. Having it, whole or in parts, is no evidence. */
final class HandedOutText {
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}_]+|\\S");

    /** So many tokens in a row that are also in a handout are taken to come from it. */
    private static final int RUN = 5;

    private final Set<Integer> runs = new HashSet<>();

    private HandedOutText(List<String> texts) {
        for (String text : texts) {
            int[] tokens = tokens(text);
            for (int start = 0; start + RUN <= tokens.length; start++) {
                runs.add(run(tokens, start));
            }
        }
    }

    /** Our starter programs and templates, and an assignment's instructions. */
    static HandedOutText with(String instructions) {
        List<String> texts = new ArrayList<>(StarterPrograms.texts());
        texts.add(instructions);
        Stream.of(Language.values()).forEach(language -> texts.add(language.harness.starter()));
        return new HandedOutText(texts);
    }

    /** How many of a file's words and signs were not handed out. */
    int ownTokens(String text) {
        int[] tokens = tokens(text);
        BitSet handedOut = new BitSet();
        for (int start = 0; start + RUN <= tokens.length; start++) {
            if (runs.contains(run(tokens, start))) {
                handedOut.set(start, start + RUN);
            }
        }
        return tokens.length - handedOut.cardinality();
    }

    /** Hashes stand for the tokens and runs. Two that are equal by accident can only make a file weaker evidence. */
    private static int[] tokens(String text) {
        return TOKEN.matcher(text)
                .results()
                .mapToInt(token -> token.group().hashCode())
                .toArray();
    }

    private static int run(int[] tokens, int start) {
        return Arrays.hashCode(Arrays.copyOfRange(tokens, start, start + RUN));
    }
}
