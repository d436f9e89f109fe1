package stones.grader.program;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stones.grader.language.Language;
import stones.reference.Size;
import stones.testcases.BadInputException;
import stones.testcases.read.BundledSuite;

/**
 * The {@code program} object of an assignment, and of {@code judge --groups}.
 *
 * @param memory in MiB
 */
public record ProgramRules(List<GroupRules> groups, List<Language> languages, int memory) {
    /**
     * How a group is made and what it is worth. It has a suite, drawn grids or both.
     *
     * @param share in percent
     */
    public record GroupRules(
            String name,
            BigDecimal share,
            BigDecimal seconds,
            @Nullable String suite,
            @Nullable Draw grids) {}

    /** Grids that are drawn from a secret seed. */
    public record Draw(
            String family,
            int rows,
            int columns,
            int count,
            @Nullable Integer emptyCells) {
        public Size size() {
            return new Size(rows, columns);
        }
    }

    /**
     * Each group tells one {@link Method} from the one before. The intended method in Python needs under a third of a group's
     * time, and the method before it in C++ over three times as much. Every method's time grows with the empty cells, so
     * their number is fixed. A search that prunes is too quick on many grids of 6 x 7, which have fewer piles.
     */
    public static final ProgramRules USUAL = new ProgramRules(
            List.of(
                    usual("small", 40, 6, BundledSuite.CLASSIC.id(), new Draw("traps", 3, 3, 10, null)),
                    usual("medium", 30, 4, null, new Draw("traps", 12, 13, 5, 16)),
                    usual("large", 30, 4, null, new Draw("traps", 18, 20, 3, 80))),
            List.of(Language.values()),
            512);

    private static GroupRules usual(String name, int share, int seconds, @Nullable String suite, Draw grids) {
        return new GroupRules(name, BigDecimal.valueOf(share), BigDecimal.valueOf(seconds), suite, grids);
    }

    /** The percent of the points that the groups with this verdict have. The verdicts are by the group's name. */
    public BigDecimal shareWith(GroupVerdict verdict, Map<String, GroupVerdict> verdicts) {
        return groups.stream()
                .filter(group -> verdicts.get(group.name) == verdict)
                .map(GroupRules::share)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .stripTrailingZeros();
    }

    /** Whether every program gets the same verdicts under both. */
    public boolean judgesLike(ProgramRules other) {
        return memory == other.memory && withoutShares().equals(other.withoutShares());
    }

    private List<GroupRules> withoutShares() {
        return groups.stream()
                .map(group -> new GroupRules(
                        group.name, BigDecimal.ZERO, group.seconds.stripTrailingZeros(), group.suite, group.grids))
                .toList();
    }

    /** Throws a {@link BadInputException} unless a program may be sent in this language. */
    public Language require(Language language) {
        if (!languages.contains(language)) {
            throw new BadInputException(
                    language.title + " is not taken here. Use one of " + Language.extensions(languages) + ".");
        }
        return language;
    }
}
