package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.testcases.read.SuiteReader;

/** What a handler needs of a request, and the way to answer it with a page. */
public final class Request {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private final HttpServletRequest servlet;
    private final Optional<Caller> caller;

    /** The secret that this browser's forms must prove that they know. */
    private final String formSecret;

    private Map<String, String> pathValues = Map.of();
    private RequestBody body;
    private String error = "";

    Request(HttpServletRequest servlet, Optional<Caller> caller) {
        this.servlet = servlet;
        this.caller = caller;
        formSecret = Cookies.find(servlet, caller.isPresent() ? Cookies.SIGN_IN : Cookies.VISITOR)
                .orElse("");
        body = new RequestBody(servlet, 0);
    }

    void bind(Routes.Route route, Map<String, String> values) {
        pathValues = values;
        body = new RequestBody(servlet, route.maxBytes);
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
        return servlet.getRemoteAddr();
    }

    /** The scheme, host and port by which the caller reached us. */
    public String origin() {
        String url = servlet.getRequestURL().toString();
        return url.substring(0, url.indexOf('/', url.indexOf("//") + 2));
    }

    public boolean isPost() {
        return servlet.getMethod().equals("POST");
    }

    public boolean isApi() {
        return isApi(servlet);
    }

    static boolean isApi(HttpServletRequest request) {
        return String.valueOf(request.getPathInfo()).startsWith("/api/");
    }

    /** True for the API, and for a page's own script. */
    public boolean wantsJson() {
        return isApi() || header("Accept").equals("application/json");
    }

    public byte[] bytes() {
        return body.bytes();
    }

    public JsonNode json() {
        return body.json();
    }

    /** The API's JSON object, which may have only these fields. */
    public Fields json(String... known) {
        return Fields.of(body.json()).only(known);
    }

    public Fields form() {
        return body.form();
    }

    /** The files, and any text that was pasted. The API also takes one file as the whole body. */
    public List<InputFile> files() {
        List<InputFile> files = new ArrayList<>();
        if (isApi() && !body.isMultipart()) {
            byte[] bytes = bytes();
            return bytes.length == 0 ? files : List.of(InputFile.of(SuiteReader.TYPED, bytes));
        }
        files.addAll(body.files());
        form().optional("text").ifPresent(text -> files.add(InputFile.of(SuiteReader.TYPED, form().raw("text"))));
        return files;
    }

    public Reply page(String template, Map<String, ?> model) {
        String secret = formSecret.isEmpty() ? Secrets.fresh() : formSecret;
        Optional<String> notice = Cookies.find(servlet, Cookies.NOTICE);
        Map<String, Object> parameters = new HashMap<>(model);
        parameters.put(
                "page",
                new Page(
                        caller,
                        servlet.getRequestURI(),
                        formToken(secret),
                        notice.map(text -> URLDecoder.decode(text, UTF_8)).orElse(""),
                        error,
                        body.posted()));
        StringOutput html = new StringOutput();
        TEMPLATES.render(template + ".jte", parameters, html);
        Reply reply = Reply.stream(
                "text/html; charset=utf-8", out -> out.write(html.toString().getBytes(UTF_8)));
        if (notice.isPresent()) {
            reply.notice("");
        }
        return formSecret.isEmpty() ? reply.cookie(Cookies.of(Cookies.VISITOR, secret, -1)) : reply;
    }

    void showError(String message) {
        error = message;
    }

    void requireOwnForm() {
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
