package stones.testcases.read;

import stones.reference.Grid;

/** What a reader finds at one place in a text. */
sealed interface ParsedGrid {
    int line();

    /** The same finding, in a text that stands on the given line of another. */
    ParsedGrid at(int line);

    /** A valid grid. The texts are empty where the file gives none. */
    record Valid(int line, Grid grid, String name, String label, String stated) implements ParsedGrid {
        Valid(int line, Grid grid) {
            this(line, grid, "", "", "");
        }

        @Override
        public Valid at(int other) {
            return new Valid(other, grid, name, label, stated);
        }
    }

    record Invalid(int line, String message) implements ParsedGrid {
        @Override
        public Invalid at(int other) {
            return new Invalid(other, message);
        }
    }

    default ParsedGrid described(String name, String label, String stated) {
        return this instanceof Valid found ? new Valid(found.line(), found.grid(), name, label, stated) : this;
    }
}
