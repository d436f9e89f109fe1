package stones.web.http;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;
import stones.testcases.Json;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.testcases.file.TextReader;
import stones.testcases.read.SuiteReader;
import stones.web.load.Bound;
import stones.web.load.Lane;
import stones.web.load.Share;
import stones.web.load.Spool;
import stones.web.load.Turn;

/** Receives a request's body within its route's limit, and then reads it as bytes, as JSON or as a form. */
final class RequestBody {
    /** Room for a form's other fields and its boundaries, beside content that is right at the limit. */
    private static final int ENVELOPE = 64 * 1024;

    /** Each large body holds a thread while it comes. Strangers have places of their own, to leave the others theirs. */
    private static final Bound FROM_STRANGERS = new Bound(8);

    private static final Bound FROM_KNOWN = new Bound(32);
    private static final Share PER_ACCOUNT = new Share(8);

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxTokenCount(4_000_000)
                    .build())
            .build();

    private final HttpServletRequest request;
    private final int maxBytes;
    private final Spool received = Turn.spool();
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

    /** Whether Jetty has all of a body of this length before the request runs. The length is -1 where it is unknown. */
    static boolean isSmall(long length) {
        return length >= 0 && length <= Lane.LIGHT.maxSize;
    }

    void receive(Optional<Caller> caller) {
        long length = request.getContentLengthLong();
        long most = isMultipart() ? maxBytes + ENVELOPE : maxBytes;
        if (length > most) {
            throw tooLarge();
        }
        if (isSmall(length)) {
            copy(most, (int) length + 1);
        } else if (request.getHeader("Transfer-Encoding") != null || length > 0) {
            Supplier<Spool> copying = () -> copy(most, 1 << 16);
            if (caller.isEmpty()) {
                FROM_STRANGERS.run(copying);
            } else if (PER_ACCOUNT
                    .run(caller.get().id(), () -> FROM_KNOWN.run(copying))
                    .isEmpty()) {
                throw Refusal.later(
                        429, "You are sending too much at once. Let your other uploads finish.", Refusal.RETRY_SECONDS);
            }
        }
    }

    private Spool copy(long most, int bufferSize) {
        byte[] buffer = new byte[bufferSize];
        try {
            InputStream in = request.getInputStream();
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                if (received.size() + read > most) {
                    throw tooLarge();
                }
                received.write(buffer, 0, read);
            }
            return received;
        } catch (IOException e) {
            throw new Refusal(400, "The request's body is cut short or malformed.");
        }
    }

    byte[] bytes() {
        if (received.size() > maxBytes) {
            throw tooLarge();
        }
        Turn.require(received.size());
        return received.bytes(0, received.size());
    }

    /** The whole body as one file, unless it is empty. */
    List<InputFile> asFile() {
        return received.size() == 0 ? List.of() : List.of(file("", received, 0, received.size()));
    }

    JsonNode json() {
        Turn.require(received.size());
        try (JsonParser parser = JSON.createParser(new TextReader(received.read(0, received.size())))) {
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
        List<Multipart.Part> parts;
        try {
            parts = Multipart.split(request.getContentType(), received.read(0, received.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Turn.require(received.size());
        Fields fields = new Fields();
        for (Multipart.Part part : parts) {
            if (part.size() > maxBytes) {
                throw tooLarge();
            }
            if (!part.name().equals("file")) {
                fields.add(part.name(), new String(part.spool().bytes(part.start(), part.end()), UTF_8));
            } else if (!part.fileName().isEmpty() || part.size() > 0) {
                files.add(file(part.fileName(), part.spool(), part.start(), part.end()));
            }
        }
        return fields;
    }

    private InputFile file(String name, Spool spool, long start, long end) {
        Turn.require(received.size());
        return InputFile.of(name.isEmpty() ? SuiteReader.TYPED : Words.line(name, 300), () -> spool.read(start, end));
    }

    private Refusal tooLarge() {
        return new Refusal(413, "This is past the limit of " + maxBytes / Limits.MIB + " MiB.");
    }

    /** A client that is still sending would see a reset in place of the refusal. */
    static void drain(HttpServletRequest request) {
        if (request.getHeader("Expect") == null && !isSmall(request.getContentLengthLong())) {
            FROM_STRANGERS.runIfFree(() -> {
                try {
                    request.getInputStream().skipNBytes(2L * Limits.FILE_BYTES);
                } catch (IOException | RuntimeException e) {
                    // The body has ended, one way or another.
                }
            });
        }
    }
}
