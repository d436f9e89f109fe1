package stones.web.http.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.FileUtils;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Attributes;
import org.jspecify.annotations.Nullable;
import stones.testcases.Problem;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.web.common.Refusal;
import stones.web.common.limits.BusyException;
import stones.web.http.Fields;

/**
 * A multipart body, split by the parser behind the servlet's {@code getParts}. That method itself would load every text
 * field into the heap while the body is still coming, before the request has a permit.
 */
record MultipartForm(MultiPartFormData.Parts parts) {
    private static final int MAX_PARTS = 5000;

    /** The parts of a large body go to temporary files, which last until {@code parts} is closed. */
    static MultipartForm parse(String contentType, Spool body) {
        MultiPartConfig config = new MultiPartConfig.Builder()
                .location(FileUtils.getTempDirectory().toPath())
                .maxParts(MAX_PARTS)
                .maxSize(-1)
                .maxPartSize(-1)
                .maxMemoryPartSize(ReceivedBody.isSmall(body.size()) ? body.size() : 0)
                .useFilesForPartsWithoutFileName(true)
                .build();
        try (InputStream in = body.open()) {
            return new MultipartForm(MultiPartFormData.getParts(
                    Content.Source.from(in), new Attributes.Mapped(), withLowerCaseNames(contentType), config));
        } catch (IOException | CompletionException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            if (cause instanceof IOException && !(cause instanceof EOFException)) {
                // The body is already here, so this comes from our own disk.
                throw new BusyException();
            }
            String limit = Words.count(MAX_PARTS, "part");
            throw Refusal.malformed("The form is cut short or malformed, or has more than " + limit + ".");
        }
    }

    /** The type and a parameter's name may have any letter case, but Jetty finds only the lower. */
    private static String withLowerCaseNames(String contentType) {
        return contentType
                .replaceFirst("(?i)^multipart/form-data", "multipart/form-data")
                .replaceFirst("(?i);\\s*boundary=", "; boundary=");
    }

    boolean hasPartOver(long bytes) {
        return all().anyMatch(part -> part.getLength() > bytes);
    }

    Fields textFields() {
        Fields fields = new Fields();
        all().filter(part -> !"file".equals(part.getName()))
                .forEach(part -> fields.add(
                        String.valueOf(part.getName()),
                        part.getContentAsString(requireNonNullElse(charsetOf(part), UTF_8))));
        return fields;
    }

    List<InputFile> files() {
        List<InputFile> files = new ArrayList<>();
        for (MultiPart.Part part : parts.getAll("file")) {
            String name = Words.line(requireNonNullElse(part.getFileName(), ""), 300);
            if (!name.isEmpty() || part.getLength() > 0) {
                files.add(InputFile.of(name.isEmpty() ? Problem.TYPED : name, () -> open(part))
                        .withCharset(charsetOf(part)));
            }
        }
        return files;
    }

    private static @Nullable Charset charsetOf(MultiPart.Part part) {
        return ContentTypes.charsetOf(part.getHeaders().get(HttpHeader.CONTENT_TYPE));
    }

    /** A file's stream knows its length, which saves its reader a second copy. */
    private static InputStream open(MultiPart.Part part) throws IOException {
        return part instanceof MultiPart.PathPart file
                ? new FileInputStream(file.getPath().toFile())
                : Content.Source.asInputStream(part.createContentSource());
    }

    private Stream<MultiPart.Part> all() {
        return StreamSupport.stream(parts.spliterator(), false);
    }
}
