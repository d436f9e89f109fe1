package stones.grader.cli;

import picocli.CommandLine.Option;
import stones.grader.worker.Worker;
import stones.testcases.BadInputException;

/** How many programs are judged at once. */
final class JobsOption {
    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many programs to judge at once (default: one for each core).")
    private int jobs = Runtime.getRuntime().availableProcessors();

    int count() {
        if (jobs < 1 || jobs > Worker.MAX_JOBS) {
            throw new BadInputException("--jobs is a number from 1 to " + Worker.MAX_JOBS + ", not " + jobs + ".");
        }
        return jobs;
    }
}
