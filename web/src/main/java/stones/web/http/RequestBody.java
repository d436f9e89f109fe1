package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;
import stones.testcases.Json;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.testcases.file.TextReader;
import stones.testcases.read.SuiteReader;

/** Reads a request's body once, within its route's limit, as bytes, as JSON or as a form. */
final class RequestBody {
    /** Room for a form's other fields and its boundaries, beside content that is right at the limit. */
    static final int ENVELOPE = 64 * 1024;

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxTokenCount(4_000_000)
                    .build())
            .build();

    private final HttpServletRequest request;
    private final int maxBytes;
    private final List<InputFile> files = new ArrayList<>();
    private @Nullable Fields form;

    RequestBody(HttpServletRequest request, int maxBytes) {
        this.request = request;
        this.maxBytes = maxBytes;
    }

    static Fields decode(String encoded) {
        Fields fields = new Fields();
        try {
            UrlEncoded.decodeTo(encoded, fields::add, UTF_8, 50_000);
        } catch (RuntimeException e) {
            throw new Refusal(400, "The query or form is not encoded properly.");
        }
        return fields;
    }

    byte[] bytes() {
        if (request.getContentLengthLong() > maxBytes) {
            throw tooLarge();
        }
        try {
            byte[] bytes = request.getInputStream().readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw tooLarge();
            }
            return bytes;
        } catch (IOException e) {
            throw broken(e);
        }
    }

    JsonNode json() {
        try (JsonParser parser = JSON.createParser(new TextReader(new ByteArrayInputStream(bytes())))) {
            JsonNode json = Json.MAPPER.readTree(parser);
            if (json == null || !json.isObject() || parser.nextToken() != null) {
                throw Refusal.invalid("The body must be one JSON object.");
            }
            return json;
        } catch (IOException e) {
            String cause = e instanceof JsonProcessingException broken ? broken.getOriginalMessage() : "unreadable";
            throw Refusal.invalid("The body is not valid JSON: "
                    + Words.line(cause.replaceAll("(?s), from `.*| \\(start marker.*", ""), 160));
        }
    }

    boolean isMultipart() {
        return String.valueOf(request.getContentType()).toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
    }

    Fields form() {
        if (form == null) {
            form = isMultipart() ? parts() : decode(new String(bytes(), UTF_8));
        }
        return form;
    }

    /** The form, if it has been read. */
    Fields posted() {
        return requireNonNullElse(form, new Fields());
    }

    List<InputFile> files() {
        form();
        return files;
    }

    private Fields parts() {
        if (request.getContentLengthLong() > maxBytes + ENVELOPE) {
            throw tooLarge();
        }
        Fields fields = new Fields();
        try {
            long total = 0;
            for (Part part : request.getParts()) {
                total += part.getSize();
                if (part.getSize() > maxBytes || total > maxBytes + ENVELOPE) {
                    throw tooLarge();
                }
                byte[] bytes = new byte[(int) part.getSize()];
                try (InputStream in = part.getInputStream()) {
                    in.readNBytes(bytes, 0, bytes.length);
                }
                String fileName = requireNonNullElse(part.getSubmittedFileName(), "");
                if (!"file".equals(part.getName())) {
                    fields.add(String.valueOf(part.getName()), new String(bytes, UTF_8));
                } else if (!fileName.isEmpty() || bytes.length > 0) {
                    files.add(InputFile.of(fileName.isEmpty() ? SuiteReader.TYPED : Words.line(fileName, 300), bytes));
                }
            }
        } catch (Refusal e) {
            throw e;
        } catch (IOException | ServletException | RuntimeException e) {
            throw broken(e);
        }
        return fields;
    }

    private Refusal broken(Exception e) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof HttpException http && http.getCode() == 413) {
                return tooLarge();
            }
        }
        return new Refusal(
                400,
                "The request's body is cut short or malformed, or has more than "
                        + Words.count(HttpServer.MAX_PARTS, "part") + ".");
    }

    private Refusal tooLarge() {
        return new Refusal(413, "This is past the limit of " + maxBytes / Limits.MIB + " MiB.");
    }

    /** A client that is still sending would see a reset in place of the refusal. */
    static void drain(HttpServletRequest request) {
        if (request.getHeader("Expect") == null) {
            try {
                request.getInputStream().skipNBytes(2L * Limits.FILE_BYTES);
            } catch (IOException | RuntimeException e) {
                // The body has ended, one way or another.
            }
        }
    }
}
