package stones.web.course;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.Words;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.db.Database;

/** Creates, finds and deletes courses. */
public record CourseService(Database database, Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(CourseService.class);

    /** An outsider is told that the course does not exist. */
    public CourseAccess access(Caller caller, String slug) {
        return database.read(db -> CourseStore.findAccess(db, caller, slug))
                .orElseThrow(() -> Refusal.notFound("course " + Words.quote(slug) + " of yours"));
    }

    public List<CourseAccess> list(Caller caller) {
        return database.read(db -> CourseStore.visibleTo(db, caller));
    }

    /** The creator becomes its instructor. */
    public CourseAccess create(Caller caller, String slug, String title, ZoneId zone) {
        return database.write(db -> {
            Course course = CourseStore.insert(db, slug, title, zone.getId(), clock.instant())
                    .orElseThrow(() -> Refusal.conflict("There is already a course " + slug + "."));
            CourseAccess access = new CourseAccess(course, caller, Role.INSTRUCTOR);
            MemberStore.save(db, course, caller.id(), Role.INSTRUCTOR, Person.of(caller.login(), caller.name()));
            AuditStore.add(db, access, clock.instant(), "Created the course.");
            return access;
        });
    }

    CourseContents contents(Course course) {
        return database.read(db -> CourseStore.contents(db, course));
    }

    /** The slug must be typed again, as nothing brings a course back. */
    CourseContents delete(CourseAccess access, String confirmation) {
        Course course = access.course();
        if (!confirmation.equals(course.slug())) {
            throw Refusal.invalid(
                    "Nothing was deleted. To delete this course, confirm with its name, " + course.slug() + ".");
        }
        CourseContents deleted = database.write(db -> {
            CourseContents contents = CourseStore.contents(db, course);
            CourseStore.delete(db, course);
            return contents;
        });
        LOG.info("Account {} deleted course {}: {}", access.caller().id(), course.slug(), deleted);
        database.purgeDeletedRows();
        return deleted;
    }

    List<AuditEntry> auditLog(CourseAccess reader) {
        return database.read(db -> AuditStore.ofCourse(db, reader));
    }
}
