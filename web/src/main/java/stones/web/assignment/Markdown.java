package stones.web.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.Parser;
import org.commonmark.parser.SourceLines;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;
import stones.testcases.Limits;
import stones.web.common.Refusal;
import stones.web.common.limits.ConcurrencyLimit;

/** Instructions as HTML that is safe to put in a page: markup in them stays text, and only links to the web or to mail are kept. */
public final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .attributeProviderFactory(context -> Markdown::keepCodeFromTranslation)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
            .build();

    private static final int MAX_BYTES = Limits.MIB;

    /** No cell or paragraph gives fewer bytes than {@code <p></p>} and a line end do. */
    private static final int MAX_BLOCKS = MAX_BYTES / 8;

    /** The tree of a text with more cells than this takes megabytes, so only one is built at a time. */
    private static final int MANY_BLOCKS = 5000;

    private static final ConcurrencyLimit LARGE_TEXTS = new ConcurrencyLimit(1);

    private static final class TooLargeException extends RuntimeException {}

    private Markdown() {}

    private static void keepCodeFromTranslation(Node node, String tag, Map<String, String> attributes) {
        if (tag.equals("pre") || node instanceof Code) {
            attributes.put("translate", "no");
        }
    }

    static void requireRenderable(String text) {
        if (withinLimit(text, path -> path).isEmpty()) {
            throw Refusal.invalid("The instructions make a page of more than " + MAX_BYTES / Limits.MIB
                    + " MiB. Use smaller tables or fewer long links.");
        }
    }

    /** Links to our own pages are passed through the function, which adds the site's prefix. A stored text that passes the limit is shown as it was typed. */
    public static String html(String text, UnaryOperator<String> url) {
        return withinLimit(text, url).orElseGet(() -> {
            FencedCodeBlock typed = new FencedCodeBlock();
            typed.setLiteral(text);
            return "<p>These instructions are too large to format.</p>" + RENDERER.render(typed);
        });
    }

    private static Optional<String> withinLimit(String text, UnaryOperator<String> url) {
        try {
            return Optional.of(
                    countBlocks(text) > MANY_BLOCKS ? LARGE_TEXTS.run(() -> render(text, url)) : render(text, url));
        } catch (TooLargeException e) {
            return Optional.empty();
        } catch (StackOverflowError e) {
            return Optional.of("<p>The instructions are nested too deeply to show.</p>");
        }
    }

    /** The parser fills each short row of a table up with cells, so a small text can have millions. This keeps none of them. */
    private static int countBlocks(String text) {
        var counter = new InlineParser() {
            int count;

            @Nullable
            Node previous;

            @Override
            public void parse(SourceLines lines, Node block) {
                if (++count > MAX_BLOCKS) {
                    throw new TooLargeException();
                }
                if (previous != null) {
                    previous.unlink();
                }
                previous = block;
            }
        };
        Parser.builder()
                .extensions(EXTENSIONS)
                .inlineParserFactory(context -> counter)
                .build()
                .parse(text);
        return counter.count;
    }

    private static String render(String text, UnaryOperator<String> url) {
        // Thousands of links can share one long target, which must not be copied for each.
        Map<String, String> targets = new HashMap<>();
        UnaryOperator<String> prefixed = target -> targets.computeIfAbsent(target, same -> prefixed(target, url));
        Node document = PARSER.parse(text);
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Heading heading) {
                // The page has its own title.
                heading.setLevel(Math.max(2, heading.getLevel()));
                visitChildren(heading);
            }

            @Override
            public void visit(Link link) {
                link.setDestination(prefixed.apply(link.getDestination()));
                visitChildren(link);
            }

            @Override
            public void visit(Image image) {
                image.setDestination(prefixed.apply(image.getDestination()));
            }
        });
        StringWriter html = new StringWriter() {
            private int bytes;

            @Override
            public StringWriter append(CharSequence part) {
                bytes += part.toString().getBytes(UTF_8).length;
                if (bytes > MAX_BYTES) {
                    throw new TooLargeException();
                }
                return super.append(part);
            }
        };
        RENDERER.render(document, html);
        return html.toString();
    }

    private static String prefixed(String target, UnaryOperator<String> url) {
        return target.matches("/(?!/).*") ? url.apply(target) : target;
    }
}
