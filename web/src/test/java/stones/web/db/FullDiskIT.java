package stones.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Jar;

/** The system refuses the running server's every write to a file, as it does when the disk is full. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class FullDiskIT extends CourseTestBase {
    private static void limitFiles(Jar.Server server, String bytes) throws Exception {
        assertThat(new ProcessBuilder("prlimit", "--pid=" + server.process.pid(), "--fsize=" + bytes + ":")
                        .start()
                        .waitFor())
                .isZero();
    }

    @Test
    void aFullDiskSpendsNoAttemptAndHeals() throws Exception {
        assign("'attempts':1,");

        teacher.post(
                        COURSE + "/assignments",
                        json(
                                "{'slug':'large','title':'L','expect':'count','variants':{'family':'scatter','rows':200,'columns':200,'count':1}}"))
                .expect(201);
        String grids = ada.get(COURSE + "/assignments/large/cases").expect(200).text();
        Jar.Server server = judge.launch();
        limitFiles(server, "0");
        submit(ada, "a", "4").expectLater(503);
        submit(ada, "a", " ".repeat(100_000) + "4").expectLater(503);
        anyone.get("/healthz").expectLater(503);
        assertThat(ada.get(HW + "/cases").at("/cases/0/attemptsLeft")).isEqualTo("1");

        assertThat(ada.get(COURSE + "/assignments/large/cases").expect(200).text())
                .isEqualTo(grids);

        limitFiles(server, "unlimited");
        anyone.get("/healthz").expect(200);
        assertThat(submit(ada, "a", "3").expect(201).at("/verdict")).isEqualTo("ACCEPTED");
    }
}
