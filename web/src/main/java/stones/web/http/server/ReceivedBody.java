package stones.web.http.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.eclipse.jetty.http.HttpException;
import org.jspecify.annotations.Nullable;
import stones.testcases.Json;
import stones.testcases.Limits;
import stones.testcases.Problem;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.testcases.file.TextReader;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.common.limits.WorkSize;
import stones.web.http.Fields;
import stones.web.http.RequestBody;

/** A request's body. It is first received whole, and then read as bytes, JSON, a form or files, once there is room for that. */
final class ReceivedBody implements RequestBody, AutoCloseable {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxTokenCount(4_000_000)
                    .build())
            .build();

    private final HttpServletRequest servlet;
    private final int maxBytes;
    private final WorkPermit permit;
    private final Map<String, String> fieldLabels;
    private final Spool spool = new Spool();
    private @Nullable MultipartForm multipart;
    private Instant receivedAt = Instant.EPOCH;
    private @Nullable Fields form;

    ReceivedBody(HttpServletRequest servlet, int maxBytes, WorkPermit permit, Map<String, String> fieldLabels) {
        this.fieldLabels = fieldLabels;
        this.servlet = servlet;
        this.maxBytes = maxBytes;
        this.permit = permit;
    }

    /** Whether Jetty has all of a body of this length before the request runs. The length is -1 where it is unknown. */
    static boolean isSmall(long length) {
        return length >= 0 && length <= WorkSize.SMALL.maxBytes;
    }

    boolean isLarge() {
        return servlet.getHeader("Transfer-Encoding") != null
                || servlet.getContentLengthLong() > WorkSize.SMALL.maxBytes;
    }

    /** The servlet's own method for this throws if it does not know the charset. */
    private String contentType() {
        return requireNonNullElse(servlet.getHeader("Content-Type"), "");
    }

    @Override
    public boolean isMultipart() {
        return contentType().toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
    }

    void checkDeclaredLength() {
        if (servlet.getContentLengthLong() > maxBytes + ChunkedBodyLimit.FORM_OVERHEAD) {
            throw tooLarge();
        }
    }

    /** Waits for the last byte, and returns when it came. */
    Instant receive(Clock clock) {
        try {
            spool.fill(out -> IOUtils.copy(servlet.getInputStream(), out, isLarge() ? 1 << 16 : 512));
        } catch (IOException | HttpException.RuntimeException e) {
            boolean cutOff = requireNonNullElse(e.getCause(), e) instanceof HttpException http && http.getCode() == 413;
            throw cutOff ? tooLarge() : Refusal.malformed("The request's body is cut short or malformed.");
        }
        if (spool.size() > maxBytes && !isMultipart()) {
            throw tooLarge();
        }
        receivedAt = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        return receivedAt;
    }

    private Refusal tooLarge() {
        return Refusal.tooLarge("This is past the limit of " + maxBytes / Limits.MIB + " MiB.");
    }

    @Override
    public Instant receivedAt() {
        return receivedAt;
    }

    @Override
    public byte[] bytes() {
        permit.reserve(spool.size());
        try (InputStream in = spool.open()) {
            return IOUtils.toByteArray(in, spool.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable Charset charset() {
        return ContentTypes.charsetOf(contentType());
    }

    @Override
    public JsonNode json() {
        permit.reserve(spool.size());
        try (JsonParser parser = JSON.createParser(asFile().text())) {
            JsonNode json = Json.MAPPER.readTree(parser);
            if (json == null || !json.isObject() || parser.nextToken() != null) {
                throw Refusal.invalid("The body must be one JSON object.");
            }
            return json;
        } catch (CharacterCodingException e) {
            throw Refusal.invalid(TextReader.NOT_IN_STATED_CHARSET);
        } catch (IOException e) {
            String cause = e instanceof JsonProcessingException broken ? broken.getOriginalMessage() : "unreadable";
            throw Refusal.invalid("The body is not valid JSON: "
                    + Words.line(cause.replaceAll("(?s), from `.*| \\(start marker.*", ""), 160));
        }
    }

    @Override
    public Fields form() {
        if (form == null) {
            form = isMultipart() ? multipart().textFields() : urlEncoded();
        }
        return form.asPageForm(fieldLabels);
    }

    private Fields urlEncoded() {
        Charset charset = requireNonNullElse(charset(), UTF_8);
        return Fields.ofUrlEncoded(new String(bytes(), charset), charset);
    }

    /** The form, or no fields if it has not been read. */
    Fields formIfRead() {
        return requireNonNullElse(form, new Fields());
    }

    @Override
    public List<InputFile> files(boolean isApi) {
        permit.reserve(spool.size());
        if (isMultipart()) {
            return multipart().files();
        }
        return isApi && spool.size() > 0 ? List.of(asFile()) : List.of();
    }

    private InputFile asFile() {
        return InputFile.of(Problem.TYPED, spool::open).withCharset(charset());
    }

    private MultipartForm multipart() {
        permit.reserve(spool.size());
        if (multipart == null) {
            multipart = MultipartForm.parse(contentType(), spool);
        }
        if (multipart.hasPartOver(maxBytes)) {
            throw tooLarge();
        }
        return multipart;
    }

    /** Frees the heap and the temporary files. */
    @Override
    public void close() {
        form = null;
        spool.close();
        if (multipart != null) {
            multipart.parts().close();
        }
    }
}
