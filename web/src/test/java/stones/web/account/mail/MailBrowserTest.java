package stones.web.account.mail;

import com.microsoft.playwright.Browser;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.Mailboxes;
import stones.web.testing.TestJudge;

/** The pages for mail work in a browser. */
class MailBrowserTest extends BrowserTestBase {
    private static final String ADA = "ada@example.edu";

    @RegisterExtension
    final Mailboxes mail = new Mailboxes();

    @Test
    void aStudentIsInvitedForgetsTheirPasswordAndChangesTheirAddress() throws IOException {
        judge.restartWithMail(mail.url());
        newBrowser(new Browser.NewContextOptions());
        admin.post("/api/v1/courses", "{\"slug\":\"algo\",\"title\":\"Algorithms\"}")
                .expect(201);
        admin.upload("/api/v1/courses/algo/roster", "list.csv", "login,email\nada," + ADA + "\nbo,\n")
                .expect(200);
        judge.execute(
                "insert into mail (kind, account_id, course_id, address, created_at, problem) select 'INVITATION', id, 1, 'bo@exmaple.edu', "
                        + judge.now.get().toEpochMilli()
                        + ", 'The mail server did not take it. 550 No such domain' from account where login = 'bo'");
        signIn("admin");
        open("/people");
        click("Mail that failed");
        shows("main", "No such domain");
        inspect("mail-failed");
        open("/courses/algo/members");
        inspect("mail-roster");
        click("Mail invitations");
        shows("main", ADA);
        inspect("mail-invitations");
        click("Send 1 invitation");
        shows("body", "is sending 1 invitation");
        page.context().clearCookies();
        activate(mail.awaitLink(ADA, 1));
        shows("main", "Algorithms");

        page.context().clearCookies();
        open("/sign-in");
        inspect("mail-sign-in");
        click("Forgot password");
        shows("h1", "Forgot password");
        inspect("mail-forgot");
        fill("login", "ada");
        click("Mail me a link");
        shows("main", "a mail is on its way");
        activate(mail.awaitLink(ADA, 2));

        click("Account");
        click("your address");
        shows("main", ADA);
        inspect("mail-address");
        fill("address", "home@example.org");
        fill("current", TestJudge.PASSWORD);
        click("Mail me a link to confirm it");
        open(mail.awaitLink("home@example.org", 1));
        click("Confirm");
        shows("main", "the link goes to home@example.org");
    }
}
