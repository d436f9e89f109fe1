package stones.grader.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Calls a Java function. It runs in a process of its own, without the rest of our classes. Its argument is the folder of the
 * function's classes.
 */
public final class CallJavaFunction {
    private static final PrintStream OUT = System.out;

    private CallJavaFunction() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        BufferedReader grids = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setIn(InputStream.nullInputStream());
        Optional<Method> function = find(new File(args[0]));
        say(function.isPresent() ? "ready" : "missing");
        for (String line = grids.readLine(); line != null; line = grids.readLine()) {
            try {
                say("returned " + json(call(function.orElseThrow(), grid(line))));
            } catch (InvocationTargetException | ExceptionInInitializerError e) {
                say("crashed");
                withoutOurFrames(requireNonNull(e.getCause())).printStackTrace(OUT);
                System.exit(1);
            }
        }
    }

    /** The class Solution goes before any other that has the method. */
    private static Optional<Method> find(File classes) throws ClassNotFoundException {
        List<Method> methods = new ArrayList<>();
        for (String file : requireNonNull(classes.list((parent, name) -> name.endsWith(".class")))) {
            methods.addAll(List.of(ClassLoader.getSystemClassLoader()
                    .loadClass(file.replace(".class", ""))
                    .getDeclaredMethods()));
        }
        return methods.stream()
                .filter(method -> method.getName().matches(Harness.FUNCTION_NAMES)
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class}))
                .max(Comparator.comparing(
                        method -> method.getDeclaringClass().getSimpleName().equals("Solution")));
    }

    /** Reads a line like [[2,0],[1,1]]. */
    private static int[][] grid(String line) {
        return Stream.of(
                        line.substring(2, line.length() - 2).replace("],[", ";").split(";", -1))
                .map(row -> Stream.of(row.split(",", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Each call gets a new instance, as on the original problem's site. */
    private static @Nullable Object call(Method function, int[][] grid) throws ReflectiveOperationException {
        function.setAccessible(true);
        if (Modifier.isStatic(function.getModifiers())) {
            return function.invoke(null, (Object) grid);
        }
        Constructor<?> constructor = function.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return function.invoke(constructor.newInstance(), (Object) grid);
    }

    private static String json(@Nullable Object value) {
        if (value instanceof Collection<?> elements) {
            return json(elements.toArray());
        }
        if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> json(Array.get(value, i)))
                    .collect(joining(",", "[", "]"));
        }
        if (value instanceof Number || value == null) {
            return String.valueOf(value);
        }
        return value.toString()
                .replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .lines()
                .collect(joining("\\n", "\"", "\""));
    }

    private static Throwable withoutOurFrames(Throwable thrown) {
        thrown.setStackTrace(Arrays.stream(thrown.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().startsWith("jdk.internal."))
                .toArray(StackTraceElement[]::new));
        return thrown;
    }

    private static void say(String message) {
        OUT.print("\n" + Harness.MARK + message + "\n");
        OUT.flush();
    }
}
