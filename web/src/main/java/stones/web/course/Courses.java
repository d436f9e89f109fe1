package stones.web.course;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.Words;
import stones.web.http.Caller;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.http.Request;
import stones.web.store.Database;

/** Creates and finds courses. */
public record Courses(Database database, Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(Courses.class);

    public Seat seat(Request request) {
        return seat(request.caller(), request.path("course"));
    }

    public Seat seat(Caller caller, String slug) {
        return database.read(sql -> Seat.of(sql, caller, slug));
    }

    /** An admin sees every course. */
    public List<Seat> seats(Caller caller) {
        return database.read(sql -> sql
                .list(
                        String.class,
                        "select slug from course where ? or id in (select course_id from member where account_id = ? and not dropped) order by slug",
                        caller.admin(),
                        caller.id())
                .stream()
                .map(slug -> Seat.of(sql, caller, slug))
                .toList());
    }

    /** The creator is its instructor. */
    public Seat create(Caller caller, Fields fields) {
        String slug = fields.slug("slug");
        String title = fields.required("title", 200);
        String zone = fields.optional("timeZone").orElse("UTC");
        if (!ZoneId.getAvailableZoneIds().contains(zone)) {
            throw Refusal.invalid(Words.quote(zone) + " is not a time zone. Use a name like America/New_York or UTC.");
        }
        return database.write(sql -> {
            if (sql.exists("select 1 from course where slug = ?", slug)) {
                throw Refusal.conflict("There is already a course " + slug + ".");
            }
            long id = sql.number(
                    "insert into course (slug, title, time_zone, created_at) values (?, ?, ?, ?) returning id",
                    slug,
                    title,
                    zone,
                    clock.instant());
            Seat seat = new Seat(new Course(id, slug, title, zone), caller, Role.INSTRUCTOR);
            Members.save(sql, seat.course(), caller.id(), Role.INSTRUCTOR, Person.of(caller.login(), caller.name()));
            Audit.record(sql, seat, clock.instant(), "Created the course.");
            return seat;
        });
    }

    Erasure previewDeletion(Seat seat) {
        return database.read(sql -> Erasure.of(sql, seat.course()));
    }

    /** The slug must be given again, as nothing brings a course back. */
    Erasure delete(Seat seat, String confirmation) {
        if (!confirmation.equals(seat.course().slug())) {
            throw Refusal.invalid("Nothing was deleted. To delete this course, confirm with its name, "
                    + seat.course().slug() + ".");
        }
        Erasure erased = database.write(sql -> Erasure.apply(sql, seat.course()));
        LOG.info(
                "Account {} deleted course {}: {}",
                seat.caller().id(),
                seat.course().slug(),
                erased);
        database.forgetDeleted();
        return erased;
    }

    List<Audit> audit(Seat seat) {
        return database.read(sql -> Audit.of(sql, seat.requireStaff().course()));
    }
}
