package stones.reference.flow;

/**
 * Halves the longer side of a problem, and transfers the solution of that smaller problem back. A step along the halved
 * side then costs twice as much. The shorter side stays as it is, because a thin grid's flow must start out in the right
 * lanes: moving it to another lane over a long stretch takes a round for every few stones.
 *
 * <p>The <em>lines</em> that are merged in pairs are the rows of a tall grid, and the columns of a wide one. Coarse line
 * i stands where fine line 2i does.
 */
final class Coarsening {
    final FlowState coarse;

    private final FlowState fine;
    private final Lines coarseLines;
    private final Lines fineLines;

    /** A state seen as lines, so that one piece of code serves rows and columns. */
    private static final class Lines {
        final int count;
        final int length;
        final int first;

        /** The offset, the flow and the cost from one line to the next. */
        final int acrossStep;

        final int[] across;
        final int acrossCost;

        /** The same from one cell of a line to the next. */
        final int alongStep;

        final int[] along;
        final int alongCost;

        Lines(FlowState state, boolean rows) {
            count = rows ? state.rows : state.columns;
            length = rows ? state.columns : state.rows;
            first = state.at(0, 0);
            acrossStep = rows ? state.stride : 1;
            across = rows ? state.down : state.right;
            acrossCost = rows ? state.downCost : state.rightCost;
            alongStep = rows ? 1 : state.stride;
            along = rows ? state.right : state.down;
            alongCost = rows ? state.rightCost : state.downCost;
        }

        int at(int line, int place) {
            return first + line * acrossStep + place * alongStep;
        }
    }

    Coarsening(FlowState fine) {
        this.fine = fine;
        coarse = fine.isTall()
                ? new FlowState((fine.rows + 1) / 2, fine.columns, fine.rightCost, 2 * fine.downCost)
                : new FlowState(fine.rows, (fine.columns + 1) / 2, 2 * fine.rightCost, fine.downCost);
        coarseLines = new Lines(coarse, fine.isTall());
        fineLines = new Lines(fine, fine.isTall());
        for (int line = 0; line < fineLines.count; line++) {
            for (int place = 0; place < fineLines.length; place++) {
                coarse.excess[coarseLines.at(line / 2, place)] += fine.excess[fineLines.at(line, place)];
            }
        }
    }

    /** Sets the fine heights and flow. What then remains to be moved lies within the pairs of cells that were merged. */
    void refine() {
        for (int line = 0; line < coarseLines.count; line++) {
            refineHeights(line);
            refineFlow(line);
        }
    }

    /**
     * Puts the second line of a pair halfway between two coarse lines. Its heights are rounded so that the cheaper sides
     * all run downhill one way or the other, which leaves the stones the most paths.
     */
    private void refineHeights(int line) {
        int cost = fineLines.acrossCost;
        int multiple = 2 * Math.min(cost, fineLines.alongCost);
        boolean paired = 2 * line + 1 < fineLines.count;
        boolean last = line + 1 == coarseLines.count;
        // Nothing lies beyond the last line, so its own stones decide whether it is higher or lower.
        int lastDrop = last && paired && hasSurplus(2 * line + 1) ? -2 * cost : 2 * cost;
        for (int place = 0; place < fineLines.length; place++) {
            int from = coarseLines.at(line, place);
            int to = fineLines.at(2 * line, place);
            int height = coarse.height[from];
            fine.height[to] = height;
            if (paired) {
                int drop = last ? lastDrop : height - coarse.height[from + coarseLines.acrossStep];
                // The mask rounds down to the multiple, which is a power of two.
                fine.height[to + fineLines.acrossStep] = height + cost - ((cost + drop / 2) & -multiple);
            }
        }
    }

    private boolean hasSurplus(int line) {
        int excess = 0;
        for (int place = 0; place < fineLines.length; place++) {
            excess += fine.excess[fineLines.at(line, place)];
        }
        return excess > 0;
    }

    private void refineFlow(int line) {
        int step = fineLines.acrossStep;
        boolean paired = 2 * line + 1 < fineLines.count;
        for (int place = 0; place < fineLines.length; place++) {
            int from = coarseLines.at(line, place);
            int cell = fineLines.at(2 * line, place);
            int across = coarseLines.across[from];
            if (across != 0) {
                addFlow(fineLines.across, cell, step, across);
                addFlow(fineLines.across, cell + step, step, across);
            }
            int along = coarseLines.along[from];
            if (along != 0) {
                addFlow(fineLines.along, cell, fineLines.alongStep, along);
                if (paired) {
                    shareFlow(cell, along);
                }
            }
            if (paired) {
                balancePair(cell);
            }
        }
    }

    /**
     * Moves part of the flow along the first line of a pair to the second, if that slopes the same way. The part is
     * half, so that a wide flow starts out spread over all its lines, unless the pair could then not be balanced.
     */
    private void shareFlow(int cell, int flow) {
        int second = cell + fineLines.acrossStep;
        int step = fineLines.alongStep;
        if (runsDownhill(second, step, fineLines.alongCost, flow)) {
            int part = flow / 2;
            int between = fineLines.across[cell] + fine.excess[cell] + part;
            if (!runsDownhill(cell, fineLines.acrossStep, fineLines.acrossCost, between)) {
                part = Math.max(Math.min(0, flow), Math.min(Math.max(0, flow), part - between));
            }
            addFlow(fineLines.along, cell, step, -part);
            addFlow(fineLines.along, second, step, part);
        }
    }

    /** Balances the first cell of a pair against the second, as far as the side between them allows. */
    private void balancePair(int cell) {
        int step = fineLines.acrossStep;
        int wanted = fineLines.across[cell] + fine.excess[cell];
        int allowed = runsDownhill(cell, step, fineLines.acrossCost, wanted) ? wanted : 0;
        addFlow(fineLines.across, cell, step, allowed - fineLines.across[cell]);
    }

    private boolean runsDownhill(int cell, int step, int cost, int flow) {
        return fine.height[cell] - fine.height[cell + step] == Integer.signum(flow) * cost;
    }

    private void addFlow(int[] flow, int cell, int step, int stones) {
        flow[cell] += stones;
        fine.excess[cell] -= stones;
        fine.excess[cell + step] += stones;
    }
}
