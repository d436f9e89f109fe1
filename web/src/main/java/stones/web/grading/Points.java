package stones.web.grading;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Points as they are shown and exported: two decimals at most, and a decimal point in every locale. */
public final class Points {
    private Points() {}

    public static BigDecimal round(double points) {
        // First to nine places, so that a sum of thirds cannot fall on the wrong side of a half.
        return BigDecimal.valueOf(points)
                .setScale(9, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }

    public static String text(double points) {
        return round(points).toPlainString();
    }

    /** Unrounded, as a form's field holds it. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    public static String percent(double share) {
        return text(100 * share) + "%";
    }
}
