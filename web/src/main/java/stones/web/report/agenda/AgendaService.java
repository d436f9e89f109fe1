package stones.web.report.agenda;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentService;
import stones.web.assignment.progress.ListedAssignment;
import stones.web.assignment.progress.ProgressService;
import stones.web.assignment.progress.TermsStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.db.Database;
import stones.web.lti.grades.ColumnService;
import stones.web.submission.program.QueueService;
import stones.web.submission.question.QuestionService;

/** Gathers, across a person's courses, what they should do next. */
public record AgendaService(
        Database database,
        AssignmentService assignments,
        ProgressService progress,
        QuestionService questions,
        QueueService queue,
        ColumnService columns,
        Clock clock) {
    /** Something that waits for a course's staff, and the page on which they deal with it. */
    public record Task(Course course, String text, String path) {}

    /** A student's open assignments, soonest first. Those without a deadline come last. */
    List<ListedAssignment> due(List<CourseAccess> courses) {
        return courses.stream()
                .filter(CourseAccess::isStudent)
                .flatMap(access -> assignments.list(access).stream()
                        .map(each -> new ListedAssignment(each, progress.own(new AssignmentContext(access, each)))))
                .filter(each -> each.progress().takesWork())
                .sorted(Comparator.comparing(each -> each.progress().deadline().orElse(Instant.MAX)))
                .toList();
    }

    List<Task> tasks(CourseAccess access) {
        Course course = access.course();
        List<Task> tasks = new ArrayList<>();
        long open = questions.countOpen(course);
        if (open > 0) {
            tasks.add(new Task(course, "Reply to " + Words.count(open, "open question"), course.path() + "/questions"));
        }
        long refused = columns.countRefused(course);
        if (refused > 0) {
            tasks.add(new Task(course, "The LMS refused " + Words.count(refused, "grade"), course.path() + "/lms"));
        }
        for (Member dropped :
                access.isInstructor() ? database.read(db -> MemberStore.turnedAway(db, course)) : List.<Member>of()) {
            tasks.add(new Task(
                    course,
                    dropped.nameOrLogin() + " was dropped, and tried to come in from the LMS",
                    course.path() + "/members/" + dropped.login()));
        }
        List<Assignment> all = assignments.list(access);
        int guests = database.read(db -> MemberStore.loginsToAdmit(db, course)).size();
        if (guests > 0
                && all.stream()
                        .map(Assignment::rules)
                        .anyMatch(rules -> rules.needsAdmission() && !rules.hasClosed(List.of(), clock.instant()))) {
            tasks.add(new Task(
                    course,
                    "Admit " + Words.count(guests, "guest") + " to timed or held work, or leave them out",
                    course.path() + "/members"));
        }
        all.stream().filter(Assignment::takesPrograms).forEach(each -> tasks.addAll(aboutPrograms(each)));
        for (Assignment each : access.isInstructor() ? all : List.<Assignment>of()) {
            if (each.rules().awaitsRelease(database.read(db -> TermsStore.exceptional(db, each)), clock.instant())) {
                tasks.add(new Task(
                        course, "Release the results of " + each.settings().title(), each.path()));
            }
        }
        return tasks;
    }

    private List<Task> aboutPrograms(Assignment assignment) {
        QueueService.AssignmentQueue state = queue.of(assignment);
        String title = assignment.settings().title();
        return Stream.of(
                        state.withoutWorker().isEmpty()
                                ? ""
                                : "Programs wait in " + title + ", and no worker judges them",
                        state.faults().isEmpty() ? "" : "A fault has kept programs in " + title + " from being judged")
                .filter(text -> !text.isEmpty())
                .map(text -> new Task(assignment.course(), text, assignment.path()))
                .toList();
    }
}
