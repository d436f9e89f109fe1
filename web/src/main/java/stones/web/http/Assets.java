package stones.web.http;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import stones.grader.export.StarterPrograms;

/** Styles, scripts, images, starter programs and the API's description, from the jar. */
public final class Assets {
    private static final Map<String, String> TYPES =
            Map.of("css", "text/css; charset=utf-8", "js", "text/javascript; charset=utf-8", "svg", "image/svg+xml");

    private Assets() {}

    public static void register(Routes routes) {
        routes.get("/assets/{file}", Access.PUBLIC, Assets::serve);
        routes.get(
                "/starters.zip",
                Access.PUBLIC,
                request -> Reply.download("starters.zip", "application/zip", new StarterPrograms()::writeTo));
        routes.get("/api/v1/openapi.json", Access.PUBLIC, ApiDocument::serve);
    }

    private static Reply serve(Request request) throws IOException {
        String file = request.path("file");
        String type = file.matches("[a-z-]+\\.[a-z]+") ? TYPES.get(file.substring(file.indexOf('.') + 1)) : null;
        try (InputStream in = type == null ? null : Assets.class.getResourceAsStream("/stones/assets/" + file)) {
            if (type == null || in == null) {
                throw Refusal.notFound("such file");
            }
            byte[] bytes = in.readAllBytes();
            String tag = '"' + Secrets.hash(bytes).substring(0, 16) + '"';
            Reply reply = request.header("If-None-Match").equals(tag)
                    ? Reply.done().status(304)
                    : Reply.stream(type, out -> out.write(bytes));
            return reply.header("ETag", tag);
        }
    }
}
