package stones.web.submission;

import stones.web.board.BoardForm;
import stones.web.store.Sql;

/** An answer exactly as it was received. */
final class RawAnswer {
    final byte[] bytes;

    RawAnswer(byte[] bytes) {
        this.bytes = bytes;
    }

    static RawAnswer of(Sql sql, long submission) {
        sql.weigh(sql.number("select octet_length(answer) from submission where id = ?", submission));
        return sql.rows(row -> new RawAnswer(row.getBytes(1)), "select answer from submission where id = ?", submission)
                .get(0);
    }

    String text() {
        return BoardForm.text(bytes);
    }
}
