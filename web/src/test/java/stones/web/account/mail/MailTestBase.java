package stones.web.account.mail;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Mailboxes;
import stones.web.testing.TestJudge;

/** The course on a judge that sends mail. The roster has an address for Ada, and none for Bo. */
abstract class MailTestBase extends CourseTestBase {
    static final String ADA = "ada@example.edu";
    static final String INVITATIONS = COURSE + "/invitations";

    @RegisterExtension
    final Mailboxes mail = new Mailboxes();

    @BeforeEach
    void turnMailOn() throws IOException {
        judge.restartWithMail(mail.url());
        list("algo", "ada", ADA);
    }

    void list(String course, String login, String address) {
        admin.upload(
                        "/api/v1/courses/" + course + "/roster",
                        "list.csv",
                        "login,email\n" + login + "," + address + "\n")
                .expect(200);
    }

    void addOtherCourse() {
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
    }

    Client visitor() {
        Client visitor = new Client(judge::address, "");
        visitor.get("/sign-in").expect(200);
        return visitor;
    }

    /** Returns the page that the visitor sees, once the judge has sent whatever it will. */
    String forget(String login) {
        Client visitor = visitor();
        String page = visitor.follow(visitor.form("/forgot-password", "login", login))
                .expect(200)
                .text();
        awaitSending();
        return page;
    }

    void awaitSending() {
        await(() -> judge.query("select 1 from mail where due_at is not null").isEmpty());
    }

    Client activate(String link) {
        Client visitor = visitor();
        visitor.follow(visitor.form(link, "password", TestJudge.PASSWORD)).expect(200);
        return visitor;
    }

    void pass(Duration time) {
        judge.now.updateAndGet(now -> now.plus(time));
    }
}
