package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.testcases.file.Unpacker;
import stones.testcases.read.SuiteReader;
import stones.web.load.BusyException;
import stones.web.load.Turn;

/** What a handler needs of a request, and the way to answer it with a page. */
public final class Request {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private final HttpServletRequest servlet;
    private final Site site;
    private final String id = Monitor.newRequestId();
    private final String path;

    private Routes.@Nullable Route route;
    private Map<String, String> pathValues = Map.of();
    private Optional<Caller> caller = Optional.empty();
    private @Nullable RequestBody body;
    private Instant receivedAt = Instant.EPOCH;
    private String error = "";

    Request(HttpServletRequest servlet, Site site) {
        this.servlet = servlet;
        this.site = site;
        path = site.withoutPrefix(requireNonNullElse(servlet.getPathInfo(), "/"));
    }

    void bind(Routes.Route found, List<String> segments) {
        route = found;
        pathValues = found.values(segments);
    }

    void identify(Caller.Directory directory) {
        if (isApi()) {
            String header = header("Authorization");
            if (header.regionMatches(true, 0, "Bearer ", 0, 7)) {
                caller = directory.byToken(header.substring(7).strip());
            }
        } else if (!path.startsWith("/assets/")) {
            caller = Cookies.find(servlet, Cookies.SIGN_IN).flatMap(directory::bySignIn);
        }
    }

    /** Before any other work, so that no slow client is waited for in a lane. */
    void receiveBody(Clock clock) {
        RequestBody coming = new RequestBody(servlet, requireNonNull(route).maxBytes);
        coming.receive(caller);
        receivedAt = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        body = coming;
    }

    /** Frees what was read, or passes over what was not. */
    void forgetBody() {
        if (body == null) {
            RequestBody.drain(servlet);
        }
        body = null;
    }

    private RequestBody body() {
        return requireNonNull(body);
    }

    String id() {
        return id;
    }

    String method() {
        return servlet.getMethod().equals("HEAD") ? "GET" : servlet.getMethod();
    }

    /** Without the site's prefix. */
    String path() {
        return path;
    }

    /** The path and the query, as they were encoded. */
    String here() {
        return site.withoutPrefix(servlet.getRequestURI())
                + (servlet.getQueryString() == null ? "" : "?" + servlet.getQueryString());
    }

    String route() {
        return route == null ? Monitor.NO_ROUTE : route.toString();
    }

    String prefix() {
        return site.prefix();
    }

    boolean isSecure() {
        return site.isSecure(servlet);
    }

    /** When its last byte came. Deadlines go by this, so that a wait in a lane makes nobody late. */
    public Instant receivedAt() {
        return receivedAt;
    }

    public Optional<Caller> visitor() {
        return caller;
    }

    /** On a route that admits only those who are signed in. */
    public Caller caller() {
        return caller.orElseThrow();
    }

    public String path(String name) {
        return requireNonNull(pathValues.get(name));
    }

    public long pathId(String name) {
        if (!path(name).matches("\\d{1,18}")) {
            throw Refusal.notFound(name + " " + Words.quote(path(name)));
        }
        return Long.parseLong(path(name));
    }

    public Fields query() {
        return RequestBody.decode(requireNonNullElse(servlet.getQueryString(), ""));
    }

    public String header(String name) {
        return requireNonNullElse(servlet.getHeader(name), "");
    }

    public String address() {
        return site.client(servlet);
    }

    /** A path as a whole link, which works where the caller is. */
    public String link(String to) {
        return site.base(servlet) + to;
    }

    public boolean isPost() {
        return servlet.getMethod().equals("POST");
    }

    public boolean isApi() {
        return path.startsWith("/api/") || path.equals("/metrics") || path.equals("/healthz");
    }

    /** True for the API, and for a page's own script. */
    public boolean wantsJson() {
        return isApi() || header("Accept").equals("application/json");
    }

    public byte[] bytes() {
        return body().bytes();
    }

    public JsonNode json() {
        return body().json();
    }

    /** The API's JSON object, which may have only these fields. */
    public Fields json(String... known) {
        return Fields.of(body().json()).only(known);
    }

    public Fields form() {
        return body().form();
    }

    /** The files, and any text that was pasted. The API also takes one file as the whole body. */
    public List<InputFile> files() {
        List<InputFile> files = new ArrayList<>();
        if (isApi() && !body().isMultipart()) {
            files.addAll(body().asFile());
        } else {
            files.addAll(body().files());
            if (!form().raw("text").isBlank()) {
                files.add(InputFile.of(SuiteReader.TYPED, form().raw("text")));
            }
        }
        Unpacker.measure(files, Turn::require);
        return files;
    }

    public Reply page(String template, Map<String, ?> model) {
        String formSecret = formSecret();
        String secret = formSecret.isEmpty() ? Secrets.fresh() : formSecret;
        Optional<String> notice = Cookies.find(servlet, Cookies.NOTICE);
        Map<String, Object> parameters = new HashMap<>(model);
        parameters.put(
                "page",
                new Page(
                        caller,
                        site.withoutPrefix(servlet.getRequestURI()),
                        formToken(secret),
                        notice.map(text -> URLDecoder.decode(text, UTF_8)).orElse(""),
                        error,
                        body == null ? new Fields() : body.posted()));
        Reply reply = Reply.stream("text/html; charset=utf-8", out -> {
            Writer html = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            try {
                TEMPLATES.render(template + ".jte", parameters, new PrefixedOutput(html, site.prefix()));
            } catch (TemplateException e) {
                // The output's own failures are not the template's.
                if (e.getCause() instanceof UncheckedIOException gone) {
                    throw requireNonNull(gone.getCause());
                }
                throw e.getCause() instanceof BusyException busy ? busy : e;
            }
            html.flush();
        });
        if (notice.isPresent()) {
            reply.notice("");
        }
        return formSecret.isEmpty() ? reply.cookie(Cookies.of(Cookies.VISITOR, secret, -1)) : reply;
    }

    void showError(String message) {
        error = message;
    }

    /** The secret that this browser's forms must prove that they know. */
    private String formSecret() {
        return Cookies.find(servlet, caller.isPresent() ? Cookies.SIGN_IN : Cookies.VISITOR)
                .orElse("");
    }

    void requireOwnForm() {
        String formSecret = formSecret();
        if (formSecret.isEmpty()
                || !MessageDigest.isEqual(
                        form().text("csrf").getBytes(UTF_8),
                        formToken(formSecret).getBytes(UTF_8))) {
            throw Refusal.forbidden(
                    "This form has expired, or came from another site. Go back, reload the page and send it again.");
        }
    }

    private static String formToken(String secret) {
        return Secrets.hash("form " + secret);
    }
}
