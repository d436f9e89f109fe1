package stones.web.suite.learn;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.reference.Cell;

/** Where an arrow is drawn, in a picture whose cells are 100 units wide. It bends as far as it must to cover no number. */
public record ArrowShape(List<Point> line, Point badge, int label) {
    /** From a cell's centre, and from a label's. Each has room for the width of a line. */
    private static final int CLEAR_OF_NUMBER = 26;

    private static final int CLEAR_OF_LABEL = 17;

    private static final int HEAD = 12;
    private static final int MARGIN = 10;
    private static final List<Integer> BENDS = List.of(0, 20, -20, 30, -30, 40, -40, 48, -48, 60, -60, 80, -80);
    private static final List<Double> BADGE_PLACES = List.of(0.5, 0.35, 0.65, 0.2, 0.8);

    public record Point(double x, double y) {
        static Point centreOf(Cell cell) {
            return new Point(100 * cell.column() + 50, 100 * cell.row() + 50);
        }

        double distanceTo(Point other) {
            return Math.hypot(x - other.x, y - other.y);
        }

        /** Goes toward the other point, and then to the left. */
        Point toward(Point other, double forward, double left) {
            double across = (other.x - x) / distanceTo(other);
            double down = (other.y - y) / distanceTo(other);
            return new Point(x + forward * across + left * down, y + forward * down - left * across);
        }
    }

    /** Short arrows have the least choice, so they are placed first. */
    public static List<ArrowShape> of(Step step) {
        List<ArrowShape> placed = new ArrayList<>();
        for (Step.Arrow arrow : step.arrows().stream()
                .sorted(Comparator.comparingInt(each -> each.from().distanceTo(each.to())))
                .toList()) {
            placed.add(BENDS.stream()
                    .flatMap(bend -> candidates(arrow, bend))
                    .min(Comparator.comparingLong(shape -> shape.overlaps(step, placed)))
                    .orElseThrow());
        }
        return placed;
    }

    private static Stream<ArrowShape> candidates(Step.Arrow arrow, int bend) {
        Point from = Point.centreOf(arrow.from());
        Point to = Point.centreOf(arrow.to());
        double length = from.distanceTo(to);
        int pieces = (int) length / 4;
        List<Point> line = IntStream.rangeClosed(0, pieces)
                .mapToDouble(piece -> (double) piece / pieces)
                .mapToObj(part -> from.toward(to, part * length, 4 * bend * part * (1 - part)))
                .filter(point -> Math.min(point.distanceTo(from), point.distanceTo(to)) >= CLEAR_OF_NUMBER)
                .toList();
        int shaft = line.size() - HEAD / 4;
        return BADGE_PLACES.stream().map(place -> new ArrowShape(line, line.get((int) (place * shaft)), arrow.label()));
    }

    private long overlaps(Step step, List<ArrowShape> others) {
        int columns = step.size().columns();
        long count = line.stream()
                .filter(point -> Math.min(point.x, point.y) < MARGIN
                        || point.x > 100 * columns - MARGIN
                        || point.y > 100 * step.size().rows() - MARGIN)
                .count();
        for (int index = 0; index < step.cells().size(); index++) {
            count += near(Point.centreOf(new Cell(index / columns, index % columns)), CLEAR_OF_NUMBER);
        }
        for (ArrowShape other : others) {
            count += near(other.badge, CLEAR_OF_LABEL) + other.near(badge, CLEAR_OF_LABEL);
        }
        return count;
    }

    /** How many of its parts come closer to the point than that. The label's circle is wider than the line. */
    private long near(Point point, int distance) {
        return line.stream().filter(each -> each.distanceTo(point) < distance).count()
                + (badge.distanceTo(point) < distance + 8 ? 1 : 0);
    }

    /** The line ends inside the head, so that the tip stays sharp. */
    public String shaft() {
        return written(line.stream().limit(line.size() - 2L));
    }

    public String head() {
        Point tip = line.get(line.size() - 1);
        Point back = line.get(line.size() - 1 - HEAD / 4);
        return written(Stream.of(tip, tip.toward(back, HEAD, 7), tip.toward(back, HEAD, -7)));
    }

    private static String written(Stream<Point> points) {
        return points.map(point -> Math.round(10 * point.x) / 10.0 + "," + Math.round(10 * point.y) / 10.0)
                .collect(joining(" "));
    }
}
