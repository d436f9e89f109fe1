package stones.web.correction;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentGrades;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.ChangeEffect;
import stones.web.assignment.ClassGradeService;
import stones.web.assignment.GradeOutboxStore;
import stones.web.assignment.Times;
import stones.web.course.AuditNote;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.limits.WorkPermit;

/** Changes a course's settings. A new zone is a correction, since late days are counted in it. */
public record CourseSettingsService(Database database, Clock clock) {
    /** What a new time zone does to one assignment. */
    private record ZoneEffect(Assignment assignment, List<ChangeEffect.GradeChange> grades) {}

    /** The class is graded before the transaction, so that no submission waits for that. */
    ChangeEffect change(CourseAccess access, Course changed, boolean dryRun, WorkPermit permit) {
        Course old = access.course();
        List<String> summaries = new ArrayList<>();
        if (!changed.title().equals(old.title())) {
            summaries.add("Changed the course's title from " + old.title() + " to " + changed.title() + ".");
        }
        if (changed.trustAssistants() != old.trustAssistants()) {
            summaries.add("Assistants may " + (changed.trustAssistants() ? "now" : "no longer")
                    + " grant extensions and issue students' links.");
        }
        boolean newZone = !changed.timeZone().equals(old.timeZone());
        if (newZone) {
            summaries.add(describeZoneChange(old, changed));
        }
        List<ZoneEffect> effects = newZone ? zoneEffects(old, changed, permit) : List.of();
        if (!dryRun) {
            database.update(CourseStore.scope(old), db -> save(db, access, changed, summaries, effects));
        }
        return new ChangeEffect(
                summaries.isEmpty() ? ChangeEffect.NOTHING : String.join(" ", summaries),
                effects.stream().flatMap(effect -> effect.grades.stream()).toList(),
                effects.stream()
                        .flatMap(effect -> warning(effect.assignment, changed).stream())
                        .toList());
    }

    private List<ZoneEffect> zoneEffects(Course old, Course changed, WorkPermit permit) {
        permit.reserve(database.read(db -> MemberStore.bytes(db, old)));
        return database.read(db -> {
            List<Member> students = MemberStore.present(db, old, Role.STUDENT);
            List<ZoneEffect> effects = new ArrayList<>();
            for (Assignment assignment : AssignmentStore.all(db, old)) {
                AssignmentGrades before = ClassGradeService.grade(db, assignment, students);
                AssignmentGrades after = ClassGradeService.grade(db, assignment.in(changed), students);
                effects.add(new ZoneEffect(assignment, before.changesTo(after, students)));
            }
            return effects;
        });
    }

    private void save(
            Handle db, CourseAccess access, Course changed, List<String> summaries, List<ZoneEffect> effects) {
        CourseStore.requirePresent(db, changed);
        AuditNote note =
                AuditNote.forAll(describeZoneChange(access.course(), changed) + " Late days are counted in it.");
        for (ZoneEffect effect : effects) {
            GradeOutboxStore.markClass(db, effect.assignment);
            if (!effect.grades.isEmpty()) {
                AuditStore.add(db, access, clock.instant(), effect.assignment.id(), note, "");
            }
        }
        CourseStore.save(db, changed);
        summaries.forEach(summary -> AuditStore.add(db, access, clock.instant(), summary));
    }

    private static String describeZoneChange(Course old, Course changed) {
        return "Changed the course's time zone from " + old.timeZone() + " to " + changed.timeZone() + ".";
    }

    private static Optional<String> warning(Assignment assignment, Course changed) {
        return Optional.ofNullable(assignment.settings().dueAt())
                .map(due -> assignment.slug() + " stays due at the same moment, so "
                        + Times.shown(due, assignment.course().zone()) + " will read "
                        + Times.shown(due, changed.zone()) + ".");
    }
}
