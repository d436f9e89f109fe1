package stones.web.course;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import stones.web.account.AccountStore;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.db.Database;

/** Creates and finds courses. */
public record CourseService(Database database, Clock clock) {

    public CourseAccess access(Caller caller, String slug) {
        return database.read(db -> CourseStore.getAccess(db, caller, slug));
    }

    public List<CourseAccess> list(Caller caller) {
        return database.read(db -> CourseStore.visibleTo(db, caller));
    }

    /** The creator becomes its instructor. */
    public CourseAccess create(Caller caller, String slug, String title, ZoneId zone) {
        return database.write(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            Course course = CourseStore.insert(db, slug, title, zone.getId(), clock.instant())
                    .orElseThrow(() -> Refusal.conflict("There is already a course " + slug + "."));
            CourseAccess access = new CourseAccess(course, caller, Role.INSTRUCTOR);
            MemberStore.save(db, course, caller.id(), Role.INSTRUCTOR, Person.of(caller.login(), caller.name()));
            AuditStore.add(db, access, clock.instant(), "Created the course.");
            return access;
        });
    }

    /** A section that nobody is in is refused, since an empty list would look like a result. */
    public SectionFilter sectionFilter(Course course, String chosen) {
        return database.read(db -> new SectionFilter(
                chosen.isEmpty() ? "" : MemberStore.requireSection(db, course, chosen),
                List.copyOf(MemberStore.sectionSizes(db, course).keySet())));
    }

    List<AuditEntry> auditLog(CourseAccess reader) {
        return database.read(db -> AuditStore.ofCourse(db, reader));
    }
}
