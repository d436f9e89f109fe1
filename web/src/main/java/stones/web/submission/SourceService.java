package stones.web.submission;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import stones.testcases.write.ZipWriter;
import stones.web.assignment.Assignment;
import stones.web.assignment.progress.ProgressService;
import stones.web.common.limits.WorkPermit;
import stones.web.db.Database;
import stones.web.grading.StudentProgress;
import stones.web.submission.program.ProgramStore;

/** Reads the source that students have sent. */
public record SourceService(Database database, ProgressService progress) {
    /** The source that stands for a student: the latest that came with their answers, or the program that counts. */
    public Optional<SentSource> latest(Assignment assignment, long student, WorkPermit permit) {
        if (!assignment.takesPrograms()) {
            return sentWith(assignment, student, Long.MAX_VALUE, permit);
        }
        StudentProgress work = progress.of(assignment, student, StudentProgress.Reader.STAFF);
        return work.gradeForStaff()
                .cases()
                .get(0)
                .best()
                .or(() -> work.programs().stream().reduce((earlier, later) -> later))
                .map(program -> {
                    SourceFile file = database.read(
                            permit,
                            db -> SubmissionStore.answerBytes(db, program.id()),
                            db -> ProgramStore.asFile(db, program.id()));
                    return new SentSource(program.receivedAt(), List.of(file));
                });
    }

    /** The source that came with a submission, or else the last before it. */
    public Optional<SentSource> sentWith(Assignment assignment, long student, long submission, WorkPermit permit) {
        return database.read(
                permit,
                db -> SourceStore.versionFor(db, assignment, student, submission),
                found -> found.map(SourceStore.Version::bytes).orElse(0L),
                (db, found) -> found.map(
                        version -> new SentSource(version.receivedAt(), SourceStore.files(db, assignment, version))));
    }

    public int countSenders(Assignment assignment) {
        return database.read(db -> SourceStore.senders(db, assignment)).size();
    }

    /** Each student's latest files go into a folder with their login. Only one student's are in memory at a time. */
    public void writeZip(Assignment assignment, WorkPermit permit, OutputStream out) throws IOException {
        try (ZipWriter zip = new ZipWriter(out)) {
            for (SourceStore.Sender sender : database.read(db -> SourceStore.senders(db, assignment))) {
                List<SourceFile> files = latest(assignment, sender.id(), permit)
                        .map(SentSource::files)
                        .orElse(List.of());
                List<String> paths =
                        SourcePaths.of(files.stream().map(SourceFile::name).toList());
                for (int i = 0; i < files.size(); i++) {
                    zip.add(sender.login() + "/" + paths.get(i), files.get(i).content(), false);
                }
            }
        }
    }
}
