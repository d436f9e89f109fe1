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

    @Test
    void aContentTypeMayHaveAnyLetterCase() {
        String body =
                "--Edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.txt\"\r\n\r\n[[1]]\r\n--Edge--\r\n";

        admin.post("/api/v1/suites?name=s", body, "Content-Type", "Multipart/Form-Data; Boundary=Edge")
                .expect(201);
    }
}
