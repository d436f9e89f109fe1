package stones.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** One measured value and its target. The source gives the raw times behind a ratio. */
record Figure(String what, double value, String unit, boolean higherIsBetter, double target, String source) {
    static Figure atMost(String what, double value, String unit, double target, String source) {
        return new Figure(what, value, unit, false, target, source);
    }

    /** One time against another, which are both in this unit. */
    static Figure ratioAtMost(String what, Pair times, String unit, double target) {
        return atMost(what, times.ours() / times.theirs(), "x", target, times + " " + unit);
    }

    static Figure timesAsFast(String what, Pair times, String unit, double target) {
        return new Figure(what, times.theirs() / times.ours(), "x", true, target, times + " " + unit);
    }

    static Figure rateAtLeast(String what, Pair perSecond, double target) {
        return new Figure(what, perSecond.ours() / perSecond.theirs(), "x", true, target, perSecond + " a second");
    }

    /** Returns how many times better than its target the value is. Below 1, the target is missed. */
    double margin() {
        return higherIsBetter ? value / target : target / value;
    }

    static String number(double value) {
        return new BigDecimal(value, new MathContext(value < 100 ? 2 : 3))
                .stripTrailingZeros()
                .toPlainString();
    }

    @Override
    public String toString() {
        return "| "
                + String.join(
                        " | ",
                        what,
                        number(value) + unit,
                        (higherIsBetter ? "at least " : "at most ") + number(target) + unit,
                        margin() >= 1 ? "yes" : "**no**",
                        source)
                + " |";
    }
}
