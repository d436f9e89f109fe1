package stones.testcases.read;

import stones.reference.Grid;

/** What a reader finds at one place in a text. */
sealed interface Finding {
    int line();

    /** The same finding, in a text that stands on the given line of another. */
    Finding at(int line);

    /** A valid grid. The texts are empty where the file gives none. */
    record Found(int line, Grid grid, String name, String label, String stated) implements Finding {
        Found(int line, Grid grid) {
            this(line, grid, "", "", "");
        }

        @Override
        public Found at(int other) {
            return new Found(other, grid, name, label, stated);
        }
    }

    record Fault(int line, String message) implements Finding {
        @Override
        public Fault at(int other) {
            return new Fault(other, message);
        }
    }

    default Finding described(String name, String label, String stated) {
        return this instanceof Found found ? new Found(found.line(), found.grid(), name, label, stated) : this;
    }
}
