package stones.web.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stones.testcases.Limits;

/** The table of routes. Those under {@code /api} take a token and answer in JSON; the others are pages. */
public final class Routes {
    @FunctionalInterface
    public interface Handler {
        Reply handle(Request request) throws IOException;
    }

    /** One method on one path, in which {@code {name}} stands for a segment. */
    public static final class Route {
        private final String method;
        private final String name;
        private final List<String> segments;
        final Access access;
        final Handler handler;
        int maxBytes = Limits.MIB;

        @Nullable
        Handler form;

        private Route(String method, String path, Access access, Handler handler) {
            this.method = method;
            name = method + " " + path;
            this.access = access;
            this.handler = handler;
            segments = List.of(path.split("/", -1));
        }

        public Route takingUpTo(int bytes) {
            maxBytes = bytes;
            return this;
        }

        /** The page that holds this form. It is shown again, with the reason and what was typed, if the form is refused. */
        public Route from(Handler page) {
            form = page;
            return this;
        }

        String method() {
            return method;
        }

        boolean matches(List<String> given) {
            if (given.size() != segments.size()) {
                return false;
            }
            for (int i = 0; i < segments.size(); i++) {
                if (segments.get(i).startsWith("{")
                        ? given.get(i).isEmpty()
                        : !segments.get(i).equals(given.get(i))) {
                    return false;
                }
            }
            return true;
        }

        Map<String, String> values(List<String> given) {
            Map<String, String> values = new HashMap<>();
            for (int i = 0; i < segments.size(); i++) {
                String segment = segments.get(i);
                if (segment.startsWith("{")) {
                    values.put(segment.substring(1, segment.length() - 1), given.get(i));
                }
            }
            return values;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private final List<Route> routes = new ArrayList<>();

    public Route get(String path, Access access, Handler handler) {
        return add("GET", path, access, handler);
    }

    public Route post(String path, Access access, Handler handler) {
        return add("POST", path, access, handler);
    }

    public Route put(String path, Access access, Handler handler) {
        return add("PUT", path, access, handler);
    }

    public Route delete(String path, Access access, Handler handler) {
        return add("DELETE", path, access, handler);
    }

    /** A page, and the form on it that posts to the same path. */
    public Route form(String path, Access access, Handler page, Handler submit) {
        get(path, access, page);
        return post(path, access, submit).from(page);
    }

    public List<Route> all() {
        return Collections.unmodifiableList(routes);
    }

    private Route add(String method, String path, Access access, Handler handler) {
        Route route = new Route(method, path, access, handler);
        routes.add(route);
        return route;
    }
}
