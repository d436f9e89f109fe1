package stones.web.account;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ServerTestBase;
import stones.web.testing.TestJudge;

@OnBothEngines
class CredentialLimitTest extends ServerTestBase {
    private void seed(String kind, int count) {
        judge.execute("""
                insert into credential (account_id, kind, secret_hash, label, created_at, expires_at)
                with recursive n(i) as (select 1 union all select i + 1 from n where i < %d)
                select a.id, '%s', 'hash ' || i, 'old ' || i, 0, 9000000000000 from n, account a order by i""".formatted(count, kind));
    }

    @Test
    void anAccountHasUpToAHundredTokens() {
        Client browser = judge.signedIn("admin");
        seed(
                "TOKEN",
                99
                        - judge.query("select 1 from credential where kind = 'TOKEN'")
                                .size());
        browser.form("/account/tokens", "label", "last").expect(200);
        assertThat(browser.form("/account/tokens", "label", "more").expect(409).text())
                .contains("100 tokens");
    }

    @Test
    void aNewSignInEndsTheOldestOfAHundred() {
        judge.signedIn("admin");
        seed("SIGN_IN", 100);
        anyone.get("/sign-in");
        anyone.form("/sign-in", "login", "admin", "password", TestJudge.PASSWORD)
                .expect(303);
        anyone.get("/account").expect(200);
        assertThat(judge.query("select label from credential where kind = 'SIGN_IN' order by id"))
                .hasSize(100)
                .startsWith("old 2");
    }
}
