package stones.grader.cli;

import picocli.CommandLine.Command;

/** Holds only the help text. {@link Main} passes a real call straight to the checker. */
@Command(
        description = "Grades one test inside another judge, in that judge's protocol.",
        customSynopsis = "stones checker icpc|testlib|cms [--expect count|sequence] ARGS...",
        footer = {
            "",
            "  icpc     INPUT ANSWER FEEDBACK_DIR, with the output on standard input",
            "           exit 42 accepted, 43 rejected",
            "  testlib  INPUT OUTPUT ANSWER [REPORT [-appes]]",
            "           exit 0 accepted, 1 wrong answer, 2 wrong format",
            "  cms      INPUT ANSWER OUTPUT",
            "           prints 1.0 or 0.0, and exits with 0",
            "",
            "The output is the count and then, unless --expect count, four numbers per move.",
            "Exit 3 is a judge error. A JVM that fails to start exits with 1, so give hosts",
            "the script from 'stones export checker', which turns that into 3.",
            "",
            "Examples:",
            "  stones checker testlib 1.in 1.out 1.ans",
            "  stones checker icpc --expect count 1.in 1.ans feedback/ < 1.out"
        })
final class CheckerHelp {}
