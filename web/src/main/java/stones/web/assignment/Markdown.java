package stones.web.assignment;

import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Instructions as HTML that is safe to put in a page: markup in them stays text, and script links are dropped. */
public final class Markdown {
    private static final Parser PARSER = Parser.builder().build();
    private static final HtmlRenderer RENDERER =
            HtmlRenderer.builder().escapeHtml(true).sanitizeUrls(true).build();

    private Markdown() {}

    public static String html(String text) {
        try {
            Node document = PARSER.parse(text);
            document.accept(new AbstractVisitor() {
                @Override
                public void visit(Heading heading) {
                    // The page has its own title.
                    heading.setLevel(Math.max(2, heading.getLevel()));
                }
            });
            return RENDERER.render(document);
        } catch (StackOverflowError e) {
            return "<p>The instructions are nested too deeply to show.</p>";
        }
    }
}
