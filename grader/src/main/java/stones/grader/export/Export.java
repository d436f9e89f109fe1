package stones.grader.export;

import java.io.IOException;
import java.io.OutputStream;

/** A file for another judge. Its constructor refuses what cannot be exported, so that nothing is half written. */
public interface Export {
    void writeTo(OutputStream out) throws IOException;
}
