package stones.web.assignment;

import java.time.Clock;
import stones.web.assignment.announcement.AnnouncementRoutes;
import stones.web.assignment.announcement.AnnouncementService;
import stones.web.assignment.change.ChangeService;
import stones.web.assignment.correction.CorrectionRoutes;
import stones.web.assignment.correction.CorrectionService;
import stones.web.assignment.correction.CourseChangeService;
import stones.web.assignment.grid.DrawAheadService;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.program.GroupsRoutes;
import stones.web.assignment.program.GroupsService;
import stones.web.assignment.progress.ProgressService;
import stones.web.assignment.progress.StartRoutes;
import stones.web.assignment.progress.StartService;
import stones.web.common.limits.WorkLimiter;
import stones.web.course.CourseRoles;
import stones.web.course.CourseWiring;
import stones.web.db.Database;
import stones.web.http.Routes;
import stones.web.suite.SuiteWiring;

/** Builds the services and routes for assignments. */
public final class AssignmentWiring {
    public final ChangeService changes;
    public final CourseChangeService courseChanges;
    public final GridService grids;
    public final GroupsService groups;
    public final AnnouncementService announcements;
    public final DrawAheadService drawAhead;
    public final ProgressService progress;
    public final AssignmentService assignments;
    public final StartService starts;
    public final CourseRoles<AssignmentContext> roles;

    /** These also admit a student who has not started a timed assignment yet. */
    public final CourseRoles<AssignmentContext> rolesBeforeStart;

    private final Database database;

    public AssignmentWiring(Database database, SuiteWiring suite, WorkLimiter limiter, Clock clock) {
        this.database = database;
        changes = new ChangeService(database, clock);
        courseChanges = new CourseChangeService(changes, clock);
        grids = new GridService(database);
        drawAhead = new DrawAheadService(database, grids, limiter, clock);
        progress = new ProgressService(database, clock);
        groups = new GroupsService(database, changes, suite.suites);
        assignments = new AssignmentService(
                database, suite.suites, grids, groups, progress, new RecentAssignmentStore(), clock);
        starts = new StartService(database, grids, clock);
        announcements = new AnnouncementService(database, assignments, clock);
        roles = AssignmentRoles.of(assignments);
        rolesBeforeStart = AssignmentRoles.beforeStart(assignments);
    }

    public void register(Routes routes, CourseWiring course, SuiteWiring suite) {
        new AssignmentRoutes(
                        assignments,
                        new SettingsService(changes, groups),
                        course.courses,
                        suite.suites,
                        course.roles,
                        roles)
                .register(routes);
        new GroupsRoutes(groups, suite.suites, AssignmentRoles.forPrograms(roles)).register(routes);
        new AnnouncementRoutes(announcements, rolesBeforeStart).register(routes);
        new StartRoutes(starts, rolesBeforeStart).register(routes);
        new SectionRoutes(new SectionService(database, changes), roles).register(routes);
        new CorrectionRoutes(new CorrectionService(database, changes), progress, grids, roles).register(routes);
    }
}
