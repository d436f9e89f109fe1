package stones.grader.batch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.language.Language;

/**
 * One program of a class or of a model, or the reason why a student or a line has none.
 *
 * @param place its path, or the number of its line
 * @param student empty for a line
 * @param inLms who the student is in the LMS that the download came from
 * @param fields a line's own, apart from its code
 * @param language null if there is no program, and the text then says why
 */
public record SentProgram(
        Object place,
        String student,
        Optional<LmsDownload.Student> inLms,
        ObjectNode fields,
        String fileName,
        @Nullable Language language,
        String text) {}
