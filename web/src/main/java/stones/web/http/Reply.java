package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonMappingException;
import gg.jte.html.HtmlInterceptor;
import gg.jte.html.HtmlTemplateOutput;
import jakarta.servlet.http.Cookie;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import stones.testcases.Json;
import stones.testcases.file.TextReader;
import stones.testcases.write.CsvWriter;
import stones.web.common.limits.BusyException;

/** A response, described before any of it is sent. */
public final class Reply {
    @FunctionalInterface
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The {@code render} method that jte generates for a template whose parameters are a page and a view. */
    @FunctionalInterface
    public interface Template<V> {
        void render(HtmlTemplateOutput out, @Nullable HtmlInterceptor interceptor, Page page, V view);
    }

    /** The reply as the server reads it. A page has a template until it has been rendered. */
    public record Parts(
            int status,
            Map<String, String> headers,
            List<Cookie> cookies,
            String notice,
            String formTarget,
            Body body,
            Optional<BiConsumer<HtmlTemplateOutput, Page>> template) {}

    private final Map<String, String> headers = new LinkedHashMap<>();
    private final List<Cookie> cookies = new ArrayList<>();
    private int status = 200;
    private boolean showsASecret;
    private String notice = "";

    /** An origin besides ours to which the page's form may post, or empty. */
    private String formTarget = "";

    private Body body = out -> {};

    /** Set on a page, until it has been rendered into the body. */
    private @Nullable BiConsumer<HtmlTemplateOutput, Page> template;

    private Reply() {}

    public static Reply stream(String contentType, Body body) {
        Reply reply = new Reply().header("Content-Type", contentType);
        reply.body = body;
        return reply;
    }

    public static <V> Reply page(Template<V> template, V view) {
        Reply reply = new Reply().header("Content-Type", "text/html; charset=utf-8");
        reply.template = (out, page) -> template.render(out, null, page, view);
        return reply;
    }

    public static Reply json(Object value) {
        return stream("application/json", out -> {
            try {
                Json.MAPPER.writeValue(out, value);
            } catch (JsonMappingException e) {
                // As an IOException, this would be taken for a client that has gone.
                throw e.getCause() instanceof BusyException busy ? busy : new IllegalStateException(e);
            }
        });
    }

    public static Reply created(Object value) {
        return json(value).status(201);
    }

    public static Reply noContent() {
        return new Reply().status(204);
    }

    /** After a change that has nothing to return: no content for the API, or else the next page with a notice. */
    public static Reply done(Request request, String nextPath, String notice) {
        return request.isApi() ? noContent() : redirect(nextPath).notice(notice);
    }

    /** To a path of ours, or to a whole URL. */
    public static Reply redirect(String path) {
        return new Reply().status(303).header("Location", path);
    }

    public static Reply download(String fileName, String contentType, Body body) {
        return stream(contentType, body)
                .header("Content-Disposition", "attachment; filename=\"" + fileName.replaceAll("[^\\w.-]", "") + '"');
    }

    public static Reply zip(String name, Body body) {
        return download(name + ".zip", "application/zip", body);
    }

    public static Reply csv(String fileName, Iterable<List<String>> rows) {
        return download(
                fileName, "text/csv; charset=utf-8", out -> CsvWriter.write(rows, new OutputStreamWriter(out, UTF_8)));
    }

    /** Excel takes a file for UTF-8 only after a byte-order mark, so it gets one if it is not all ASCII. */
    public static Reply csvForExcel(String fileName, List<List<String>> rows) {
        return download(fileName, "text/csv; charset=utf-8", out -> {
            StringWriter text = new StringWriter();
            CsvWriter.write(rows, text);
            out.write(TextReader.encode(text.toString()));
        });
    }

    /** Marks a page that shows a token or a link that was just made, so that sending its form again makes no second one. */
    public Reply showingASecret() {
        showsASecret = true;
        return this;
    }

    public boolean followsAChange() {
        return status == 303 || showsASecret;
    }

    public Reply copy() {
        Reply copy = new Reply().status(status);
        copy.headers.putAll(headers);
        copy.cookies.addAll(cookies);
        copy.notice = notice;
        copy.formTarget = formTarget;
        copy.body = body;
        copy.template = template;
        return copy;
    }

    public Reply status(int code) {
        status = code;
        return this;
    }

    public Reply header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** Shows a line at the top of the next page. */
    public Reply notice(String text) {
        notice = text;
        return this;
    }

    public Reply postingTo(String origin) {
        formTarget = origin;
        return this;
    }

    public Reply cookie(Cookie cookie) {
        cookies.add(cookie);
        return this;
    }

    /** On a page, this takes the place of the template. */
    public Reply body(Body rendered) {
        body = rendered;
        template = null;
        return this;
    }

    public Parts parts() {
        return new Parts(status, headers, cookies, notice, formTarget, body, Optional.ofNullable(template));
    }
}
