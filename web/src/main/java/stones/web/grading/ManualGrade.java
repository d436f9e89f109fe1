package stones.web.grading;

/** Points that an instructor has set in place of the computed ones. */
public record ManualGrade(double points, String reason) {}
