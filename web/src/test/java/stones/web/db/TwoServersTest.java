package stones.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Engine;
import stones.web.testing.TestJudge;

/** Two servers on one PostgreSQL act as one. */
class TwoServersTest extends CourseTestBase {
    private TestJudge second;

    TwoServersTest() {
        engine = Engine.POSTGRESQL;
    }

    @BeforeEach
    void startSecond() throws IOException {
        second = new TestJudge(judge.database);
    }

    @AfterEach
    void stopSecond() throws IOException {
        if (second != null) {
            second.close();
        }
    }

    /** Sends the same request to both servers, several times at once. */
    private <T> List<T> race(Client person, Function<Client, T> request) throws Exception {
        return together(10, i -> request.apply(i % 2 == 0 ? person : person.at(second)));
    }

    @Test
    void onlyOneSpendsTheLastAttempt() throws Exception {
        assign("'attempts':1,");
        for (int round = 1; round <= 10; round++) {
            assertThat(race(ada, client -> submit(client, "a", "4").status()))
                    .containsOnly(201, 409)
                    .containsOnlyOnce(201);
            change("/extensions/ada", "{'extraAttempts':" + round + "}");
        }
    }

    @Test
    void personalGridsAreIssuedOnce() throws Exception {
        teacher.post(
                        COURSE + "/assignments",
                        json(
                                "{'slug':'hw','title':'H','expect':'count','variants':{'family':'piles','rows':5,'columns':5,'count':3}}"))
                .expect(201);
        assertThat(Set.copyOf(race(
                        ada, client -> client.get(HW + "/cases").expect(200).text())))
                .hasSize(1);
        assertThat(judge.query("select r.id from revision r join account a on a.id = r.owner_id where login = 'ada'"))
                .hasSize(3);
    }

    @Test
    void aTimedQuizHasOneClock() throws Exception {
        assign("'minutes':30,'dueAt':'2026-10-01T13:00:00Z',");
        second.now.set(judge.now.get().plusSeconds(5));
        assertThat(Set.copyOf(race(
                        ada,
                        client -> client.post(HW + "/start", "").expect(200).at("/endsAt"))))
                .hasSize(1);
        second.now.set(judge.now.get().plusSeconds(1806));
        submit(ada.at(second), "a", "3").expect(409);
    }

    @Test
    void aRepeatedKeyIsOneSubmission() throws Exception {
        assign("");
        String path = HW + "/cases/a/submissions";
        assertThat(Set.copyOf(race(
                        ada,
                        client -> client.post(path, "1", "Idempotency-Key", "k")
                                .expect(201)
                                .at("/id"))))
                .hasSize(1);
    }

    @Test
    void aCorrectionOnOneHoldsOnTheOtherAtOnce() {
        assign("");
        Client there = ada.at(second);
        submit(there, "a", "3").expect(201);
        assertThat(teacher.at(second).get(COURSE + "/gradebook.csv").text()).contains("Ada Test,50");

        change("/cases/a", "{'grid':[[2,0]],'keepCredit':false}");
        assertThat(teacher.at(second).get(COURSE + "/gradebook.csv").text()).contains("Ada Test,0");
        assertThat(submit(there, "a", "1").at("/verdict")).isEqualTo("ACCEPTED");
        change("/release", "{}");
        submit(there, "a", "1").expect(409);
    }

    @Test
    void signInsAreShared() {
        Client browser = judge.signedIn("ada");
        browser.at(second).get("/account").expect(200);
        browser.at(second).form("/sign-out").expect(303);
        browser.get("/account").expect(303);
    }

    @Test
    void theLimitOnGuessesIsShared() {
        judge.signedIn("ada");
        anyone.get("/sign-in");
        for (int guess = 0; guess < 5; guess++) {
            anyone.form("/sign-in", "login", "ada", "password", "a guess").expect(422);
        }
        anyone.at(second)
                .form("/sign-in", "login", "ada", "password", "a guess")
                .expectLater(429);
    }
}
