package stones.web.assignment;

import java.util.List;
import java.util.function.UnaryOperator;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/** Instructions as HTML that is safe to put in a page: markup in them stays text, and only links to the web or to mail are kept. */
public final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
            .build();

    private Markdown() {}

    /** Links to our own pages are passed through the function, which adds the site's prefix. */
    public static String html(String text, UnaryOperator<String> url) {
        try {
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
                    link.setDestination(prefixed(link.getDestination(), url));
                    visitChildren(link);
                }

                @Override
                public void visit(Image image) {
                    image.setDestination(prefixed(image.getDestination(), url));
                }
            });
            return RENDERER.render(document);
        } catch (StackOverflowError e) {
            return "<p>The instructions are nested too deeply to show.</p>";
        }
    }

    private static String prefixed(String target, UnaryOperator<String> url) {
        return target.matches("/(?!/).*") ? url.apply(target) : target;
    }
}
