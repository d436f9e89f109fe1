package javafx.util;

/** Stands in for JavaFX's pair, which the original problem's site supplies and a plain JDK lacks. */
public record Pair<K, V>(K getKey, V getValue) {}
