package stones.web.assignment.program;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.grader.program.ProgramRules;

/**
 * The groups of an assignment that takes programs.
 *
 * @param current the round whose judgings count
 * @param proposed the round of a rejudge, whose judgings count only once an instructor has accepted them
 */
public record ProgramSetup(Round current, @Nullable Round proposed) {
    /** The id names its hidden grids and its judgings. */
    public record Round(long id, ProgramRules rules) {}

    /** The groups as an instructor last edited them. */
    public Round latest() {
        return requireNonNullElse(proposed, current);
    }

    public Optional<Round> round(long id) {
        return Stream.of(current, latest()).filter(round -> round.id == id).findFirst();
    }
}
