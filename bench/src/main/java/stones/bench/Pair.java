package stones.bench;

/** A measured value, with the one that it is compared with. */
record Pair(double ours, double theirs) {
    @Override
    public String toString() {
        return Figure.number(ours) + " and " + Figure.number(theirs);
    }
}
