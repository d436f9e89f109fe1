package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonMappingException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import stones.testcases.Json;
import stones.testcases.write.CsvWriter;
import stones.web.load.BusyException;
import stones.web.load.Spool;

/** A response, described before any of it is sent. */
public final class Reply {
    @FunctionalInterface
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Map<String, String> headers = new LinkedHashMap<>();
    private final List<Cookie> cookies = new ArrayList<>();
    private Body body;
    private int status = 200;

    private Reply(Body body) {
        this.body = body;
    }

    public static Reply stream(String contentType, Body body) {
        return new Reply(body).header("Content-Type", contentType);
    }

    public static Reply json(Object value) {
        return json("application/json", value);
    }

    static Reply json(String contentType, Object value) {
        return stream(contentType, out -> {
            try {
                Json.MAPPER.writeValue(out, value);
            } catch (JsonMappingException e) {
                // As an IOException, this would pass for a client that has gone.
                throw e.getCause() instanceof BusyException busy ? busy : new IllegalStateException(e);
            }
        });
    }

    public static Reply done() {
        return new Reply(out -> {}).status(204);
    }

    public static Reply redirect(String path) {
        return done().status(303).header("Location", path);
    }

    public static Reply download(String fileName, String contentType, Body body) {
        return stream(contentType, body)
                .header("Content-Disposition", "attachment; filename=\"" + fileName.replaceAll("[^\\w.-]", "") + '"');
    }

    public static Reply csv(String fileName, List<List<String>> rows) {
        return download(
                fileName, "text/csv; charset=utf-8", out -> CsvWriter.write(rows, new OutputStreamWriter(out, UTF_8)));
    }

    public Reply status(int code) {
        status = code;
        return this;
    }

    public Reply header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** A line for the top of the next page. */
    public Reply notice(String text) {
        return cookie(Cookies.notice(text));
    }

    public Reply cookie(Cookie cookie) {
        cookies.add(cookie);
        return this;
    }

    /** Writes the body to the spool, and lets go of what it was made from. False if the disk has no room. */
    boolean parkIn(Spool spool) throws IOException {
        try {
            body.writeTo(spool);
        } catch (BusyException e) {
            return false;
        }
        body = out -> spool.read(0, spool.size()).transferTo(out);
        return true;
    }

    void send(Request request, HttpServletResponse response) throws IOException {
        response.setStatus(status);
        Dispatcher.HEADERS.forEach(response::setHeader);
        response.setHeader("X-Request-Id", request.id());
        headers.forEach(
                (name, value) -> response.setHeader(name, name.equals("Location") ? request.prefix() + value : value));
        for (Cookie cookie : cookies) {
            cookie.setPath(request.prefix().isEmpty() ? "/" : request.prefix());
            cookie.setSecure(request.isSecure());
            response.addCookie(cookie);
        }
        body.writeTo(response.getOutputStream());
    }
}
