package stones.web.http;

import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

/** The error page works in a browser. */
class ErrorPageBrowserTest extends BrowserTestBase {
    @Test
    void theErrorPageIsAccessible() {
        open("/nowhere");
        inspect("error");
    }
}
