package stones.web.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stones.web.testing.Databases;
import stones.web.testing.Engine;

class MigrationsTest {
    @RegisterExtension
    final Databases databases = new Databases();

    private String atFirstFormat(Engine engine) throws IOException {
        String url = databases.create(engine);
        Migrations.migrate(Location.url(url), "1");
        Databases.execute(url, "insert into account (login, name, admin, created_at) values ('ada', '', true, 0)");
        return url;
    }

    @ParameterizedTest
    @EnumSource
    void anOlderDatabaseIsUpgradedAtStart(Engine engine) throws IOException {
        String url = atFirstFormat(engine);
        Database.openToServe(Location.url(url)).close();
        assertThat(Databases.query(url, "select login from account left join member on account_id = id"))
                .containsExactly("ada");
        if (engine == Engine.SQLITE) {
            String copy = url + "-version-1.copy";
            assertThat(Migrations.version(Location.url(copy))).isEqualTo(1);
            assertThat(Databases.query(copy, "select login from account")).containsExactly("ada");
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOlderBackupIsUpgradedAsItIsRestored(Engine engine, @TempDir Path folder) throws IOException {
        String old = atFirstFormat(engine);
        Backups.write(Location.url(old), folder.resolve("backup"));
        assertThat(Migrations.version(Location.url(old))).isEqualTo(1);
        String url = databases.create(engine);
        Backups.restore(new ByteArrayInputStream(Files.readAllBytes(folder.resolve("backup"))), Location.url(url));
        assertThat(Databases.query(url, "select login from account left join member on account_id = id"))
                .containsExactly("ada");
    }

    @ParameterizedTest
    @EnumSource
    void anotherProgramsDatabaseIsRefused(Engine engine) throws IOException {
        String url = databases.create(engine);
        Databases.execute(url, "create table other (id integer)");
        assertThatThrownBy(() -> Database.open(Location.url(url))).hasMessageContaining("other program's tables");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void onlyItsOwnerCanReadANewDatabase() throws IOException {
        String url = databases.create(Engine.SQLITE);
        Database.open(Location.url(url)).close();
        assertThat(Files.getPosixFilePermissions(Databases.file(url)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @ParameterizedTest
    @EnumSource
    void aNewerDatabaseIsRefusedUntouched(Engine engine) throws Exception {
        String url = databases.create(engine);
        Database.open(Location.url(url)).close();
        Databases.execute(
                url,
                "insert into " + Migrations.HISTORY
                        + " (installed_rank, version, description, type, script, installed_by, execution_time, success)"
                        + " values (999, '999', 'later', 'SQL', 'V999__later.sql', '', 0, true)");
        Callable<Object> contents = () -> engine == Engine.SQLITE
                ? Files.readAllBytes(Databases.file(url))
                : Databases.query(url, "select version from " + Migrations.HISTORY);

        Object before = contents.call();
        assertThatThrownBy(() -> Database.openToServe(Location.url(url)))
                .hasMessageContaining("newer release")
                .hasMessageNotContaining("password");
        assertThat(contents.call()).isEqualTo(before);
    }
}
