package stones.web.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Engine;
import stones.web.testing.Jar;

@Timeout(180)
class BackupIT extends CourseTestBase {
    BackupIT() {
        engine = Engine.POSTGRESQL;
    }

    @Test
    void theLargestAnswersFitASmallHeapAndAKilledBackupIsClearedAwayByTheNext(@TempDir Path folder) throws Exception {
        assign("'attempts':50,");
        for (int i = 0; i < 8; i++) {
            submit(ada, "a", "3").expect(201);
        }
        judge.execute("update submission set answer = convert_to(repeat(' ', 16777215) || '3', 'UTF8')");
        String[] command = {"backup", folder.resolve("monday.backup").toString(), "--db", judge.database};

        Process killed = Jar.start(List.of(), command);
        while (!hasUnpackedCopy(folder)) {
            assertThat(killed.isAlive()).isTrue();
            Thread.sleep(20);
        }
        killed.destroyForcibly().waitFor();
        assertThat(hasUnpackedCopy(folder)).isTrue();

        Process next = Jar.start(List.of("-Xmx256m"), command);
        assertThat(next.getInputStream().readAllBytes())
                .asString(UTF_8)
                .contains("Backed up 4 accounts and 8 submissions");
        assertThat(folder.toFile().list()).containsExactly("monday.backup");
    }

    private static boolean hasUnpackedCopy(Path folder) throws IOException {
        try (Stream<Path> folders = Files.list(folder)) {
            return folders.anyMatch(each -> Files.exists(each.resolve("stones.db")));
        }
    }
}
