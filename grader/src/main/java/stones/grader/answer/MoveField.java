package stones.grader.answer;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of a move that a table's column or a JSON key holds. */
enum MoveField {
    FROM_ROW,
    FROM_COLUMN,
    TO_ROW,
    TO_COLUMN,
    FROM,
    TO,
    DIRECTION,
    REMARK,
    /** How many stones are carried, which must be one. */
    AMOUNT,
    /** A table's column that has no bearing on the move. */
    OTHER;

    private static final String FROM_WORDS = "from|source|src|start|old";
    private static final String TO_WORDS = "target|to|destination|dest|dst|end|new|next";
    private static final String SIDE = FROM_WORDS + "|" + TO_WORDS;
    private static final String AXIS = "row|column|col|r|c|i|j|x|y";
    private static final String NO_CELL =
            "(?<direction>direction|dir)|(?<remark>(?:move|step)(?:number|no)?|no|index|cost|distance)";

    /** Names put the side first, as in from_row, or last, as in row_from and r1. */
    private static final List<Pattern> STYLES = List.of(
            Pattern.compile(
                    NO_CELL + "|(?<side>" + SIDE + "|[fstdne](?=" + AXIS + "))?(?:cell|(?<axis>" + AXIS + "))?"),
            Pattern.compile(NO_CELL + "|(?<axis>" + AXIS + ")(?<side>" + SIDE + "|[012])?"));

    /** Returns the fields that these words name, in order, or none if any word is not the name of a field. */
    static List<MoveField> named(String words) {
        String letters = words.replace("_", "");
        return STYLES.stream()
                .map(style -> named(letters, style))
                .filter(fields -> !fields.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<MoveField> named(String letters, Pattern style) {
        List<MoveField> fields = new ArrayList<>();
        Matcher name = style.matcher(letters);
        String toDigit = letters.contains("2") || !letters.contains("0") ? "2" : "1";
        // People disagree on whether x is the row, so whichever of x and y comes first is taken as the row.
        String rowLetter =
                letters.replaceAll(SIDE + "|index", "").replaceAll("[^xy]", "").startsWith("yx") ? "y" : "x";
        for (int at = 0; at < letters.length(); at = name.end()) {
            if (!name.region(at, letters.length()).lookingAt() || name.end() == at) {
                return List.of();
            }
            String side = requireNonNullElse(name.group("side"), "");
            String axis = name.group("axis");
            boolean to = side.matches(TO_WORDS + "|[tdne]|" + toDigit);
            if (name.group("direction") != null || name.group("remark") != null) {
                fields.add(name.group("direction") != null ? DIRECTION : REMARK);
            } else if (axis == null) {
                fields.add(to ? TO : FROM);
            } else if (axis.matches("row|r|i|" + rowLetter)) {
                fields.add(to || (side.isEmpty() && fields.contains(FROM_ROW)) ? TO_ROW : FROM_ROW);
            } else {
                fields.add(to || (side.isEmpty() && fields.contains(FROM_COLUMN)) ? TO_COLUMN : FROM_COLUMN);
            }
        }
        return fields;
    }
}
