package stones.reference.wrong;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import stones.reference.Cell;

/** One of the eight orders in which a program's two loops can visit the cells. It decides how ties are broken. */
record CellOrder(boolean columnsFirst, boolean upward, boolean leftward) {
    static final List<CellOrder> ALL = IntStream.range(0, 8)
            .mapToObj(bits -> new CellOrder((bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0))
            .toList();

    List<Cell> sort(List<Cell> cells) {
        Comparator<Cell> byRow = Comparator.comparingInt(cell -> upward ? -cell.row() : cell.row());
        Comparator<Cell> byColumn = Comparator.comparingInt(cell -> leftward ? -cell.column() : cell.column());
        List<Cell> sorted = new ArrayList<>(cells);
        sorted.sort(columnsFirst ? byColumn.thenComparing(byRow) : byRow.thenComparing(byColumn));
        return sorted;
    }
}
