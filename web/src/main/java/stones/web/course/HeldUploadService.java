package stones.web.course;

import java.time.Clock;
import java.time.Duration;
import org.jdbi.v3.core.Handle;
import stones.testcases.file.Unpacker;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.common.limits.WorkPermit;
import stones.web.db.Database;

/** Keeps an upload's own bytes from its preview until it is confirmed, so that it need not be sent twice. */
public record HeldUploadService(Database database, Clock clock) {
    private static final Duration LIFETIME = Duration.ofDays(1);

    /** Replaces the sender's earlier upload for this purpose, and returns the id by which to confirm this one. */
    public String hold(CourseAccess sender, String purpose, HeldUpload upload) {
        String id = Secrets.newSecret();
        database.update(HeldUploadStore.scope(sender), db -> {
            CourseStore.requireAccess(db, sender);
            HeldUploadStore.delete(db, sender, purpose);
            HeldUploadStore.add(db, sender, purpose, id, upload, clock.instant());
        });
        return id;
    }

    /** Also reserves room for what their zips hold. */
    public HeldUpload get(CourseAccess sender, String purpose, String id, WorkPermit permit) {
        HeldUpload upload = database.read(
                        permit,
                        db -> HeldUploadStore.bytes(db, sender, purpose),
                        db -> HeldUploadStore.find(db, sender, purpose, id))
                .orElseThrow(
                        () -> Refusal.conflict(
                                "This upload has been confirmed already, or a later one has replaced it. If you are not sure, upload it again."));
        Unpacker.measure(upload.files(), permit::reserve);
        return upload;
    }

    /** Call this inside the write that acts on the upload. */
    public static void release(Handle db, CourseAccess sender, String purpose) {
        HeldUploadStore.delete(db, sender, purpose);
    }

    public void deleteOld() {
        long oldest = clock.instant().minus(LIFETIME).toEpochMilli();
        database.writeInBatches(HeldUploadStore.SCOPE, db -> HeldUploadStore.OLDER_THAN.deleteSome(db, oldest));
    }
}
