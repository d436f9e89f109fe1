package stones.web.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** Whatever races a deletion either comes first, or is told that its target has gone. */
@OnBothEngines
@Timeout(90)
class DeletionRaceTest extends CourseTestBase {
    private final AtomicInteger sent = new AtomicInteger();

    @ParameterizedTest
    @ValueSource(strings = {COURSE + "?confirm=algo", "/api/v1/people/ada?confirm=ada"})
    void noRequestFails(String deleted) throws Exception {
        assign("'attempts':0,");
        teacher.post(
                        COURSE + "/assignments",
                        json(
                                "{'slug':'own','title':'O','expect':'count','variants':{'family':'piles','rows':4,'columns':4,'count':2}}"))
                .expect(201);
        List<IntFunction<Client.Response>> requests = List.of(
                n -> submit(ada, "a", "3"),
                n -> submit(ada, "b", "3"),
                n -> submit(bo, "a", "3"),
                n -> ada.get(COURSE + "/assignments/own/cases"),
                n -> admin.get(COURSE + "/gradebook.csv"),
                n -> admin.put(HW + "/extensions/ada", json("{'extraAttempts':" + n + "}")),
                n -> admin.put(HW + "/overrides/ada", json("{'points':1,'reason':'r" + n + "'}")),
                n -> admin.put(HW + "/cases/b", json("{'grid':[[2,0" + ",1".repeat(n) + "]],'keepCredit':true}")),
                n -> admin.put(COURSE + "/members/s" + n, json("{'role':'student'}")),
                n -> admin.post("/api/v1/suites?course=algo&name=s" + n, "[[2,0]]"),
                n -> admin.post(
                        COURSE + "/assignments",
                        json("{'slug':'a" + n + "','title':'A','expect':'count','suite':'pair'}")));
        AtomicBoolean done = new AtomicBoolean();
        together(requests.size() + 1, i -> {
            if (i == requests.size()) {
                await(() -> sent.get() > 2 * requests.size());
                try {
                    return admin.send("DELETE", deleted, "").expect(200);
                } finally {
                    done.set(true);
                }
            }
            Client.Response reply;
            do {
                reply = requests.get(i).apply(sent.incrementAndGet());
                assertThat(reply.status()).as(reply.request() + reply.text()).isIn(200, 201, 401, 404, 409);
            } while (!done.get());
            return reply;
        });
        assertThat(judge.query("select 1 from account where login = 'ada'")).isEmpty();
        assertThat(judge.query(
                        "select 1 from revision where owner_id <> 0 and owner_id not in (select id from account)"))
                .isEmpty();
    }
}
