package stones.web.assignment.announcement;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentService;
import stones.web.common.Refusal;
import stones.web.course.AuditStore;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.db.Database;

/** An announcement may speak of the grids, so a student sees none until their own window has opened. */
public record AnnouncementService(Database database, AssignmentService assignments, Clock clock) {
    public static final int MAX_LENGTH = 2000;
    private static final int MAX_PER_ASSIGNMENT = 100;

    public record Listed(Assignment assignment, Announcement announcement) {}

    /** The newest comes first. */
    List<Announcement> of(AssignmentContext context) {
        List<Announcement> all = database.read(db -> AnnouncementStore.of(db, context.assignment()));
        return all.isEmpty() || assignments.hasOpened(context) ? all : List.of();
    }

    public Stream<Listed> since(CourseAccess access, Instant start) {
        return database.read(db -> AnnouncementStore.slugsWithOneSince(db, access.course(), start)).stream()
                .map(slug -> assignments.get(access, slug))
                .flatMap(context -> of(context).stream()
                        .filter(each -> !each.postedAt().isBefore(start))
                        .map(each -> new Listed(context.assignment(), each)));
    }

    Announcement post(AssignmentContext context, String text) {
        if (text.isEmpty() || text.length() > MAX_LENGTH) {
            throw Refusal.invalid(
                    "An announcement needs a text of up to " + Words.count(MAX_LENGTH, "character") + ".");
        }
        Assignment assignment = context.assignment();
        return database.write(AnnouncementStore.scope(assignment), db -> {
            CourseStore.requireAccess(db, context.access());
            if (AnnouncementStore.of(db, assignment).size() >= MAX_PER_ASSIGNMENT) {
                throw Refusal.conflict(
                        "An assignment has up to " + MAX_PER_ASSIGNMENT + " announcements. Remove one first.");
            }
            AnnouncementStore.add(db, assignment, text, clock.instant());
            AuditStore.add(
                    db, context.access(), clock.instant(), "Posted an announcement on " + assignment.slug() + ".");
            return AnnouncementStore.of(db, assignment).get(0);
        });
    }

    void remove(AssignmentContext context, long id) {
        Assignment assignment = context.assignment();
        database.update(AnnouncementStore.scope(assignment), db -> {
            CourseStore.requireAccess(db, context.access());
            if (AnnouncementStore.remove(db, assignment, id)) {
                AuditStore.add(
                        db,
                        context.access(),
                        clock.instant(),
                        "Removed an announcement from " + assignment.slug() + ".");
            }
        });
    }
}
