package stones.web.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"[a](data:text/html,x)", "![a](DATA:image/png,x)", "[a](javascript:x)", "<data:text/html,x>"})
    void onlyLinksToTheWebOrToMailAreKept(String text) {
        assertThat(Markdown.html(text, path -> path)).containsPattern("(href|src)=\"\"");
    }

    @Test
    void aTableIsOne() {
        assertThat(Markdown.html("| a | b |\n|---|---|\n| 1 | 2 |", path -> path))
                .contains("<th>a</th>", "<td>2</td>");
    }
}
