package stones.grader.function;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the original problem's site supplies and we do not. A function that fails for want of one is not at fault. */
public enum SiteOnlyFeature {
    SORTED_CONTAINERS(
            "name 'Sorted(List|KeyList|Dict|Set)' is not defined|No module named 'sortedcontainers'",
            "the package sortedcontainers",
            "Use a list with bisect or heapq instead."),
    LODASH(
            "ReferenceError: (_ is not defined|Can't find variable: _\\b)|Cannot find module 'lodash",
            "lodash",
            "Use the methods of Array and Math instead."),
    QUEUES(
            "ReferenceError: (Can't find variable: )?((Min|Max)?(PriorityQueue|Heap)|Queue|Deque)\\b|Cannot find module '@datastructures-js",
            "the queues of datastructures-js",
            "Use an array, or put a queue of your own in the file."),
    NEWER_NODE(
            "\\.(toSorted|toReversed|toSpliced|groupBy) is not a function",
            "a newer Node.js",
            "Install the current one, or do without that method."),
    NEWER_JAVA(
            "method ((get|add|remove)(First|Last)|reversed|clamp)\\(.*\\R.*location: .*\\b(List|ArrayList|Math)\\b|preview feature",
            "Java 21",
            "Run the judge with JDK 21 or later, or keep to Java 17."),
    NEWER_GO(
            "package (slices|maps|cmp) is not in|cannot range over .*\\b(int|constant)\\)|undefined: clear\\b",
            "Go 1.23",
            "Install Go 1.23 or later, or do without what is new in it."),
    GO_CONTAINERS(
            "package github.com/emirpasic/gods", "the package gods", "Use container/heap or container/list instead."),
    CRATES(
            "(unresolved import|crate or module|unlinked crate) `(rand|itertools|regex)\\b",
            "the crates rand, itertools and regex",
            "Use the standard library instead.");

    private static final String OPENING = "The original problem's site supplies ";

    /** A stranger's output is searched, so only this much of each line is. */
    private static final Pattern LONG_LINE = Pattern.compile("(?m)^(.{300}).+");

    private final Pattern error;
    private final String message;

    SiteOnlyFeature(String error, String feature, String remedy) {
        this.error = Pattern.compile(error);
        message = OPENING + feature + ", which is not available here. " + remedy;
    }

    public static boolean caused(Failure failure) {
        return failure.message().startsWith(OPENING);
    }

    /** Returns whole sentences, if this output of a compiler or a crash shows that such a feature is missing. */
    public static Optional<String> explain(String output) {
        String searched = LONG_LINE.matcher(output).replaceAll("$1");
        return Stream.of(values())
                .filter(each -> each.error.matcher(searched).find())
                .map(each -> each.message)
                .findFirst();
    }
}
