package stones.web.http;

import gg.jte.generated.precompiled.JteConfirmGenerated;
import java.util.List;

/** A page that says what a form would do, and sends the same fields again with {@code confirm}. */
public record ConfirmView(String title, List<String> warnings, Fields fields, String cancelPath) {
    public Reply asPage() {
        return Reply.page(JteConfirmGenerated::render, this);
    }
}
