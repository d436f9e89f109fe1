package stones.web.report.agenda;

import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import stones.web.assignment.announcement.AnnouncementService;
import stones.web.course.CourseAccess;
import stones.web.submission.question.Question;
import stones.web.submission.question.QuestionService;

/** What staff have told a student lately. Their home page asks for it again and again. */
public record NewsService(AnnouncementService announcements, QuestionService questions, Clock clock) {
    private static final Duration RECENT = Duration.ofDays(7);
    private static final int MOST_SHOWN = 5;

    public record News(List<Question> replies, List<AnnouncementService.Listed> announcements) {}

    News of(List<CourseAccess> courses) {
        List<CourseAccess> taken =
                courses.stream().filter(CourseAccess::isStudent).toList();
        Comparator<AnnouncementService.Listed> byAge =
                Comparator.comparing(each -> each.announcement().id());
        return new News(
                taken.stream()
                        .flatMap(access -> questions.withUnreadReply(access).stream())
                        .toList(),
                taken.stream()
                        .flatMap(access ->
                                announcements.since(access, clock.instant().minus(RECENT)))
                        .sorted(byAge.reversed())
                        .limit(MOST_SHOWN)
                        .toList());
    }
}
