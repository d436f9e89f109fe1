package stones.web.http;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The table of routes. Those under {@code /api} take a token and answer in JSON, and the others are pages. */
public final class Routes {
    private final List<Route<?>> routes = new ArrayList<>();
    private final Map<Integer, List<Route<?>>> bySegments = new HashMap<>();
    private final Map<String, String> fieldLabels = new HashMap<>();
    private final List<String> isolatedFolders = new ArrayList<>();

    public <T> Route<T> get(String path, Access<T> access, Route.Handler<T> handler) {
        return add(new Route<>("GET", path, access, handler));
    }

    public <T> Route<T> post(String path, Access<T> access, Route.Handler<T> handler) {
        return add(new Route<>("POST", path, access, handler));
    }

    public <T> Route<T> put(String path, Access<T> access, Route.Handler<T> handler) {
        return add(new Route<>("PUT", path, access, handler));
    }

    public <T> Route<T> delete(String path, Access<T> access, Route.Handler<T> handler) {
        return add(new Route<>("DELETE", path, access, handler));
    }

    /** Adds a page, and the form on it that posts to the same path. Returns the form's route. */
    public <T> Route<T> form(String path, Access<T> access, Route.Handler<T> page, Route.Handler<T> submit) {
        Route<T> shown = get(path, access, page);
        Route<T> form = post(path, access, submit).postedFrom(page);
        form.pageRoute = shown;
        return form;
    }

    /** The words by which forms call a field, for messages about it. The API uses the field's own name. */
    public void label(String field, String words) {
        fieldLabels.put(field, words);
    }

    public Map<String, String> fieldLabels() {
        return Collections.unmodifiableMap(fieldLabels);
    }

    /** A web worker whose script is in this folder of the assets can load that folder's files, and reach nothing else. */
    public void isolate(String folder) {
        isolatedFolders.add(folder);
    }

    public Optional<String> isolatedFolderOf(String path) {
        return isolatedFolders.stream().filter(path::startsWith).findFirst();
    }

    public List<Route<?>> all() {
        return Collections.unmodifiableList(routes);
    }

    public Optional<Route<?>> find(String method, String path) {
        String wanted = method.equals("HEAD") ? "GET" : method;
        return at(path).filter(route -> route.method().equals(wanted)).findFirst();
    }

    public Stream<Route<?>> at(String path) {
        List<String> segments = List.of(path.split("/", -1));
        return bySegments.getOrDefault(segments.size(), List.of()).stream().filter(route -> route.matches(segments));
    }

    private <T> Route<T> add(Route<T> route) {
        routes.add(route);
        bySegments
                .computeIfAbsent(route.segments.size(), size -> new ArrayList<>())
                .add(route);
        return route;
    }
}
