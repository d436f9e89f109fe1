package stones.grader.harness;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import stones.grader.language.Language;
import stones.grader.language.Workspace;
import stones.grader.process.RunningProgram;

/** Where a function is compiled and run. */
public interface Machine {
    /** Its folder is new, and is the caller's to delete. */
    Workspace newWorkspace(Language language) throws IOException;

    Duration timeToCompile();

    RunningProgram startCompiler(Workspace workspace, List<String> command) throws IOException;

    RunningProgram startFunction(Workspace workspace, List<String> command) throws IOException;
}
