package stones.web.roster.people;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.Json;
import stones.web.account.Account;
import stones.web.common.Caller;
import stones.web.common.limits.WorkPermit;
import stones.web.db.Database;

/** Writes all that is stored about one person as a zip. That may not fit in memory, so it is read a little at a time. */
public record PersonExportService(Database database) {
    private static final Logger LOG = LoggerFactory.getLogger(PersonExportService.class);

    private static final int ROWS_IN_A_READ = 500;

    private static final String README = """
            This is what Stones Judge stores about one person.

            Each .jsonl file has one record a line, in JSON. Times are in UTC. Answers, programs and other long texts are
            in the folder of the same name: submission/12-answer.txt is the answer of the submission with the id 12.

            Grades are not stored. They are worked out from the submissions, the extensions and the grades set by hand.
            Passwords, tokens, hidden grids and what is private to other people are left out.
            """;

    /** After a failure the zip is left unfinished, so that nobody takes it for the whole. */
    void writeZip(Caller admin, Account person, WorkPermit permit, OutputStream out) throws IOException {
        permit.reserveForSlowWork();
        ZipOutputStream zip = new ZipOutputStream(out);
        zip.putNextEntry(new ZipEntry("README.txt"));
        zip.write(README.getBytes(UTF_8));
        for (PersonExportStore.Part part : PersonExportStore.PARTS) {
            zip.putNextEntry(new ZipEntry(part.name() + ".jsonl"));
            forEachRow(part, person, row -> zip.write((Json.text(row) + "\n").getBytes(UTF_8)));
            for (String file : part.files()) {
                forEachRow(part, person, row -> {
                    if (row.get(file + PersonExportStore.LENGTH) instanceof Number length) {
                        permit.reserve(length.longValue());
                        String key = part.key().stream()
                                .map(column -> String.valueOf(row.get(column)))
                                .collect(joining("-"));
                        zip.putNextEntry(new ZipEntry(part.name() + "/" + key + "-" + file + ".txt"));
                        zip.write(database.read(db -> PersonExportStore.file(db, part, person.id(), row, file))
                                .orElse(new byte[0]));
                    }
                });
            }
        }
        zip.finish();
        LOG.info("Account {} exported account {}", admin.id(), person.id());
    }

    private void forEachRow(PersonExportStore.Part part, Account person, IOConsumer<Map<String, Object>> action)
            throws IOException {
        List<Map<String, Object>> rows;
        int done = 0;
        do {
            int offset = done;
            rows = database.read(db -> PersonExportStore.rows(db, part, person.id(), offset, ROWS_IN_A_READ));
            IOConsumer.forEach(rows, action);
            done += rows.size();
        } while (rows.size() == ROWS_IN_A_READ);
    }
}
