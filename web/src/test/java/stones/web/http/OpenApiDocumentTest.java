package stones.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import stones.web.testing.ServerTestBase;

/** The OpenAPI document describes the whole API. */
class OpenApiDocumentTest extends ServerTestBase {
    @Test
    void theOpenApiDocumentHasEveryApiRouteAndNoOther() {
        List<String> described = new ArrayList<>();
        anyone.get("/api/v1/openapi.json")
                .json()
                .get("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .fieldNames()
                        .forEachRemaining(
                                method -> described.add(method.toUpperCase(Locale.ROOT) + " " + path.getKey())));
        described.removeIf(route -> route.startsWith("PARAMETERS"));
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(judge.routes().stream()
                        .filter(route -> route.matches("\\w+ /(api/.*|healthz|metrics)"))
                        .toList());
    }

    @Test
    void itLetsLaterReleasesAddFields() {
        assertThat(anyone.get("/api/v1/openapi.json").text()).doesNotContain("\"additionalProperties\":false");
    }
}
