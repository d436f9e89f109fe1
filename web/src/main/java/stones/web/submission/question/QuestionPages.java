package stones.web.submission.question;

import stones.web.assignment.AssignmentContext;
import stones.web.http.Reply;
import stones.web.http.Request;

/** What the pages of an answer, of a program and of an assignment's question have in common: the form for a question and its reply. */
public final class QuestionPages {
    private QuestionPages() {}

    /** The path is that of the page that shows the topic. */
    public static Reply write(
            Request request, AssignmentContext context, QuestionService questions, QuestionTopic topic, String path) {
        boolean closes = request.form().flag("close");
        questions.write(
                context.access(),
                topic,
                request.form().text("message").replace("\r\n", "\n"),
                closes,
                request.form().integer("seen", 0, Integer.MAX_VALUE).orElse(Integer.MAX_VALUE));
        return context.access().isStaff()
                ? Reply.redirect(context.access().course().path() + "/questions")
                        .notice(closes ? "The question is closed." : "Your reply is sent.")
                : Reply.redirect(path)
                        .notice(
                                "Your question is sent. The reply will appear at the end of this page, and your home page will tell you of it.");
    }
}
