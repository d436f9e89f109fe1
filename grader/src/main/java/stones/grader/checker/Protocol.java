package stones.grader.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.testcases.BadInputException;

/** How one family of judges calls a checker and receives its result. */
sealed interface Protocol {
    int JUDGE_ERROR = 3;

    Path input();

    Path juryAnswer();

    InputStream output() throws IOException;

    /** Reports the result to the host, and returns the exit code. */
    int report(CheckerResult result, PrintStream out, PrintStream err) throws IOException;

    static Protocol of(String name, List<String> args) {
        boolean testlib = name.equals("testlib");
        if (!testlib && !name.equals("icpc") && !name.equals("cms")) {
            throw new BadInputException("The protocol is icpc, testlib or cms. Try 'stones checker --help'.");
        }
        if (args.size() < 3 || (testlib && args.size() > 5) || (name.equals("cms") && args.size() > 4)) {
            throw new BadInputException(
                    "The arguments do not fit the protocol " + name + ". Try 'stones checker --help'.");
        }
        Path[] paths = {Path.of(args.get(0)), Path.of(args.get(1)), Path.of(args.get(2))};
        if (testlib) {
            if (args.size() == 5 && !args.get(4).equalsIgnoreCase("-appes")) {
                throw new BadInputException("The fifth argument can only be -appes.");
            }
            return new Testlib(
                    paths[0], paths[1], paths[2], args.size() > 3 ? Path.of(args.get(3)) : null, args.size() == 5);
        }
        return name.equals("cms") ? new Cms(paths[0], paths[1], paths[2]) : new Icpc(paths[0], paths[1], paths[2]);
    }

    /** Further arguments are the problem's validator flags, which mean nothing here. */
    record Icpc(Path input, Path juryAnswer, Path feedbackFolder) implements Protocol {
        @Override
        public InputStream output() {
            return System.in;
        }

        @Override
        public int report(CheckerResult result, PrintStream out, PrintStream err) throws IOException {
            write(feedbackFolder.resolve("judgemessage.txt"), result.message());
            if (result.kind() == CheckerResult.Kind.JUDGE_ERROR) {
                err.println(result.message());
                return JUDGE_ERROR;
            }
            write(feedbackFolder.resolve("teammessage.txt"), result.message());
            return result.kind() == CheckerResult.Kind.ACCEPTED ? 42 : 43;
        }
    }

    record Testlib(
            Path input,
            Path contestant,
            Path juryAnswer,
            @Nullable Path reportFile,
            boolean xml) implements Protocol {
        @Override
        public InputStream output() throws IOException {
            // To testlib, a missing output is the contestant's fault.
            return contestant.toFile().exists() ? HostTestCase.open(contestant) : InputStream.nullInputStream();
        }

        @Override
        public int report(CheckerResult result, PrintStream out, PrintStream err) throws IOException {
            record Words(int code, String prefix, String outcome) {}
            Words words = switch (result.kind()) {
                case ACCEPTED -> new Words(0, "ok ", "accepted");
                case WRONG -> new Words(1, "wrong answer ", "wrong-answer");
                case UNREADABLE -> new Words(2, "wrong output format ", "presentation-error");
                case JUDGE_ERROR -> new Words(JUDGE_ERROR, "FAIL ", "fail");
            };
            if (reportFile == null) {
                err.println(words.prefix + result.message());
            } else if (xml) {
                String text = result.message()
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("\"", "&quot;");
                write(
                        reportFile,
                        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"" + words.outcome + "\">"
                                + text + "</result>");
            } else {
                write(reportFile, result.message());
            }
            return words.code;
        }
    }

    /** Some task types pass a fourth argument, which means nothing here. */
    record Cms(Path input, Path juryAnswer, Path contestant) implements Protocol {
        @Override
        public InputStream output() throws IOException {
            return HostTestCase.open(contestant);
        }

        @Override
        public int report(CheckerResult result, PrintStream out, PrintStream err) {
            err.println(result.message());
            if (result.kind() == CheckerResult.Kind.JUDGE_ERROR) {
                return JUDGE_ERROR;
            }
            out.println(result.kind() == CheckerResult.Kind.ACCEPTED ? "1.0" : "0.0");
            return out.checkError() ? JUDGE_ERROR : 0;
        }
    }

    private static void write(Path file, String line) throws IOException {
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            out.write((line + "\n").getBytes(UTF_8));
        }
    }
}
