package stones.grader.answer;

import stones.testcases.Words;

/**
 * A word, number, arrow or punctuation mark of an answer.
 *
 * @param text a word in lower case, or a number or mark as written
 * @param value a whole number's value, clamped to the range of a long
 */
record Token(Kind kind, String text, long value, long line, long column) {
    enum Kind {
        NUMBER,
        HUGE_NUMBER,
        FRACTION,
        WORD,
        ARROW,
        MARK,
        LINE_END,
        END
    }

    boolean is(String other) {
        return text.equals(other);
    }

    boolean isMark(String marks) {
        return kind == Kind.MARK && marks.contains(text);
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    boolean isNumber() {
        return kind == Kind.NUMBER || kind == Kind.HUGE_NUMBER || kind == Kind.FRACTION;
    }

    /** An arrow from Word becomes an a with a grave accent when it is pasted as plain text. */
    boolean isLink() {
        return kind == Kind.ARROW || is("to") || is("into") || is("onto") || is("\u00e0");
    }

    boolean opens() {
        return isMark("([{");
    }

    boolean closes() {
        return isMark(")]}");
    }

    boolean endsLine() {
        return kind == Kind.LINE_END || kind == Kind.END;
    }

    String shown() {
        return endsLine() ? "the end of the line" : Words.quote(text);
    }

    UnreadableException unreadable(String cause) {
        return new UnreadableException(line, column, cause);
    }
}
