package stones.web.http;

import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.WriterOutput;
import java.io.Writer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts the site's prefix before each link of a page, so that templates can write paths as the routes have them. */
final class PrefixedOutput extends OwaspHtmlTemplateOutput {
    private static final String ATTRIBUTE = " (?:href|src|action|formaction|data-next|data-unsolved|data-forget)=\"";
    private static final Pattern WRITTEN_LINK = Pattern.compile(ATTRIBUTE + "(?=/(?!/))");
    private static final Pattern OPEN_LINK = Pattern.compile(ATTRIBUTE + "\\z");

    private final String prefix;
    private boolean atLink;

    PrefixedOutput(Writer out, String prefix) {
        super(new WriterOutput(out));
        this.prefix = prefix;
    }

    /** The template's own text. */
    @Override
    public void writeContent(String markup) {
        if (prefix.isEmpty()) {
            super.writeContent(markup);
        } else {
            atLink = OPEN_LINK.matcher(markup).find();
            super.writeContent(WRITTEN_LINK.matcher(markup).replaceAll("$0" + prefix));
        }
    }

    @Override
    public void writeUserContent(@Nullable String value) {
        boolean link = atLink && value != null && value.startsWith("/");
        atLink = false;
        super.writeUserContent(link ? prefix + value : value);
    }
}
