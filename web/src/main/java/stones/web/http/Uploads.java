package stones.web.http;

import java.util.ArrayList;
import java.util.List;
import stones.testcases.Problem;
import stones.testcases.file.InputFile;
import stones.testcases.file.Unpacker;

/** The files that a request brings. */
public final class Uploads {
    private Uploads() {}

    /** The files and any pasted text, with room reserved for what their zips hold. The API also takes one file as the whole body. */
    public static List<InputFile> of(Request request) {
        List<InputFile> files = new ArrayList<>(request.body().files(request.isApi()));
        if ((request.body().isMultipart() || !request.isApi())
                && !request.form().raw("text").isBlank()) {
            files.add(InputFile.of(Problem.TYPED, request.form().raw("text")));
        }
        Unpacker.measure(files, request.permit()::reserve);
        return files;
    }
}
