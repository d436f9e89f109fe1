package stones.testcases.read;

/** Finds the line numbers of offsets in a text. The total time is linear if they are asked for in order. */
final class LineCounter {
    private final String text;
    private int offset;
    private int line = 1;

    LineCounter(String text) {
        this.text = text;
    }

    int at(int target) {
        for (; offset < target; offset++) {
            line += text.charAt(offset) == '\n' ? 1 : 0;
        }
        for (; offset > target; offset--) {
            line -= text.charAt(offset - 1) == '\n' ? 1 : 0;
        }
        return line;
    }
}
