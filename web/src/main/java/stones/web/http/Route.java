package stones.web.http;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import stones.testcases.Limits;

/** One method on one path, in which {@code {name}} stands for a segment. */
public final class Route<T> {
    @FunctionalInterface
    public interface Handler<T> {
        Reply handle(Request request, T admitted) throws IOException;
    }

    /** A handler that has its request. */
    @FunctionalInterface
    public interface Action {
        Reply run() throws IOException;
    }

    public static final int DEFAULT_MAX_BYTES = Limits.MIB;

    private final String method;
    private final String path;
    private final Access<T> access;
    private final Handler<T> handler;
    final List<String> segments;
    private int maxBytes = DEFAULT_MAX_BYTES;
    private boolean needsFormToken;
    private boolean repeatable;
    private boolean urgent;
    private boolean framed;
    private String scope = "";
    private @Nullable Function<Request, String> ownFrameOrigins;
    private @Nullable Handler<T> formPage;

    /** Of a form, the route that shows it at the same path. */
    @Nullable
    Route<T> pageRoute;

    Route(String method, String path, Access<T> access, Handler<T> handler) {
        this.method = method;
        this.path = path;
        this.access = access;
        this.handler = handler;
        segments = List.of(path.split("/", -1));
        needsFormToken = !method.equals("GET") && !isApi(path);
    }

    public static boolean isApi(String path) {
        return path.startsWith("/api/") || path.equals("/metrics") || path.equals("/healthz");
    }

    /** Sets the size limit of the request's body. */
    public Route<T> takingUpTo(int bytes) {
        maxBytes = bytes;
        return this;
    }

    /** Names the page that holds this form. If the form is refused, that page is shown with the reason and what was typed. */
    public Route<T> postedFrom(Handler<T> page) {
        formPage = page;
        return this;
    }

    /** For a form that changes nothing, so that another site gains nothing by forging it. */
    public Route<T> withoutFormToken() {
        needsFormToken = false;
        return this;
    }

    /** For a form that must act each time it is sent, and not only once for a double click. */
    public Route<T> repeatable() {
        repeatable = true;
        return this;
    }

    /** For a request that has a deadline, whose heavy work therefore goes before that of others. */
    public Route<T> urgent() {
        urgent = true;
        return this;
    }

    /** Lets a token with this scope in, which no other route does. Such a route is called all day, and logged only when it fails. */
    public Route<T> inScope(String name) {
        scope = name;
        return this;
    }

    public String scope() {
        return scope;
    }

    /** Lets the site that signed the caller in show this in a frame. On a form, it holds for the form's page too. */
    public Route<T> framed() {
        framed = true;
        if (pageRoute != null) {
            pageRoute.framed();
        }
        return this;
    }

    /** For a route that is framed before anyone is signed in. The function gives the origins, separated by spaces. */
    public Route<T> framedBy(Function<Request, String> origins) {
        ownFrameOrigins = origins;
        return this;
    }

    public String method() {
        return method;
    }

    public String path() {
        return path;
    }

    public Access<T> access() {
        return access;
    }

    public Handler<T> handler() {
        return handler;
    }

    public int maxBytes() {
        return maxBytes;
    }

    public boolean needsFormToken() {
        return needsFormToken;
    }

    public boolean isRepeatable() {
        return repeatable;
    }

    public boolean isUrgent() {
        return urgent;
    }

    public Optional<Handler<T>> formPage() {
        return Optional.ofNullable(formPage);
    }

    /** Empty if no site may ever frame this route. */
    public Optional<Function<Request, String>> frameOrigins(Function<Request, String> usual) {
        return Optional.ofNullable(framed ? usual : ownFrameOrigins);
    }

    public int positionOf(String parameter) {
        return segments.indexOf("{" + parameter + "}");
    }

    /** The path has as many segments as this route. The last ones differ most, so they are compared first. */
    boolean matches(List<String> given) {
        for (int i = given.size() - 1; i >= 0; i--) {
            if (segments.get(i).startsWith("{")
                    ? given.get(i).isEmpty()
                    : !segments.get(i).equals(given.get(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
