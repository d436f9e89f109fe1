package stones.web.http;

import java.util.Optional;
import stones.testcases.Words;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;

/** What a route's handler can learn about a request. */
public interface Request {
    /** Empty for a visitor who is not signed in. */
    Optional<Caller> caller();

    /** The permit to hand to any service that may do heavy work for this request. */
    WorkPermit permit();

    /** The segment of the path that the route calls {@code {name}}. */
    String path(String name);

    Fields query();

    /** Empty if there is no such header. */
    String header(String name);

    Optional<String> cookie(String name);

    /** The path and the query as they were sent, without a proxy's prefix. */
    String pathAndQuery();

    String clientAddress();

    /** A path as a whole URL, which works where the caller is. */
    String absoluteUrl(String path);

    boolean isPost();

    boolean isApi();

    RequestBody body();

    default long pathId(String name) {
        if (!path(name).matches("\\d{1,18}")) {
            throw Refusal.notFound(name + " " + Words.quote(path(name)));
        }
        return Long.parseLong(path(name));
    }

    /** Whether the browser says that it will show the reply in a frame. */
    default boolean isFramed() {
        return header("Sec-Fetch-Dest").matches("i?frame");
    }

    /** True for the API, and for a page's own script. */
    default boolean wantsJson() {
        return isApi() || header("Accept").equals("application/json");
    }

    /** The API acts unless it is given {@code dryRun}. A form only previews until it is sent with {@code confirm}. */
    default boolean isDryRun() {
        return isApi() ? query().flag("dryRun") : !form().flag("confirm");
    }

    default Fields form() {
        return body().form();
    }

    /** The fields of a page's form, or of the API's JSON object. That object may have only the known ones. */
    default Fields fields(String... known) {
        return isApi() ? Fields.of(body().json(), known) : form();
    }
}
