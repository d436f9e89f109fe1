package stones.web.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import stones.web.testing.Jar;
import stones.web.testing.ServerTestBase;

/** The settings and the backup script of {@code deploy}, with the finished jar. */
@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class DeployIT extends ServerTestBase {
    private static final Path DEPLOY = Path.of("../deploy").toAbsolutePath();
    private static final String LAST_BACKUP = "stones_backup_timestamp_seconds";

    @TempDir
    Path folder;

    @Test
    void theStartLinePrintsThePublicAddress() throws IOException {
        Map<String, String> settings = Stream.concat(
                        Files.readAllLines(DEPLOY.resolve("stones.env")).stream(), Stream.of("STONES_PORT=0"))
                .filter(line -> line.startsWith("STONES_"))
                .collect(toMap(line -> line.split("=", 2)[0], line -> line.split("=", 2)[1]));
        try (Jar.Server server = Jar.serve(folder, settings)) {
            assertThat(server.greeting)
                    .startsWith("Stones Judge is at https://judge.example.edu and listens at http://127.0.0.1:");
        }
    }

    @Test
    void theOldestBackupsGoOnlyAfterANewOneIsWhole() throws IOException {
        Files.createSymbolicLink(folder.resolve("stones-backup"), DEPLOY.resolve("stones-backup"));
        Files.createSymbolicLink(
                folder.resolve("stones.jar"), Path.of("target/stones.jar").toAbsolutePath());
        Path backups = Files.createDirectory(folder.resolve("the backups"));
        List<String> old = List.of(
                "stones-2020-01-01T033000Z.backup",
                "stones-2020-01-02T033000Z.backup",
                "stones-2020-01-03T033000Z.backup",
                "stones-by-hand.backup");
        for (String name : old) {
            Files.createFile(backups.resolve(name));
        }

        assertThat(backUp(backups, judge.database, "0", 2)).contains("a number from 1 up");
        assertThat(backUp(backups, "jdbc:sqlite:" + folder.resolve("typo.db"), "2", 2))
                .contains("There is no database");
        assertThat(backups.toFile().list()).containsExactlyInAnyOrderElementsOf(old);
        assertThat(judge.metric(LAST_BACKUP)).isZero();

        double begun = (double) Instant.now().getEpochSecond();
        String made = backUp(backups, judge.database, "2", 0).replaceAll("(?s).*/(stones-\\S+backup).*", "$1");
        assertThat(backups.toFile().list()).containsExactlyInAnyOrder(made, old.get(2), old.get(3));
        assertThat(judge.metric(LAST_BACKUP))
                .isBetween(begun, (double) Instant.now().getEpochSecond());
        assertThat(Jar.run(folder, 0, "restore", backups.resolve(made).toString(), "--data", "restored"))
                .contains("1 account");
    }

    private String backUp(Path backups, String database, String kept, int exitCode) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                        folder.resolve("stones-backup").toString(), backups.toString())
                .redirectErrorStream(true);
        command.environment().putAll(Map.of("STONES_DB", database, "STONES_BACKUPS_KEPT", kept));
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isEqualTo(exitCode);
        return output;
    }
}
