package stones.web.http;

import org.junit.jupiter.api.Test;
import stones.web.testing.ServerTestBase;

/** A request that breaks the rules of HTTP is refused. */
class BadRequestTest extends ServerTestBase {
    @Test
    void aBrokenMultipartBodyIsRefused() {
        admin.post("/api/v1/suites?name=s", "--x\r\nbroken", "Content-Type", "multipart/form-data; boundary=x")
                .expect(400);
    }

    @Test
    void aBadlyEncodedQueryIsRefused() {
        anyone.get("/practice/@classic?page=%ff").expect(400);
    }

    @Test
    void aMethodThatThePathDoesNotTakeIsRefused() {
        anyone.put("/", "").expect(405);
    }
}
