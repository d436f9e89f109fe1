package stones.web.submission.program;

import java.time.Duration;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;

/** The usual course, with the homework as an assignment that takes programs. */
abstract class ProgramTestBase extends CourseTestBase {
    static final String PAGE = "/courses/algo/assignments/hw";

    /** The settings are JSON fields, each with a comma after it. */
    Client.Response assignPrograms(String settings) {
        return teacher.post(
                        COURSE + "/assignments",
                        json("{" + settings + "'slug':'hw','title':'Homework'"
                                + (settings.contains("'program'") ? "}" : ",'program':{}}")))
                .expect(201);
    }

    /** Returns the program's id. */
    static String send(Client student, String source) {
        return student.upload(HW + "/programs", "mine.py", source).expect(202).at("/id");
    }

    static Client.Response program(Client reader, String id) {
        return reader.get(HW + "/programs/" + id).expect(200);
    }

    static Client.Response judged(Client reader, String id) {
        await(() -> program(reader, id).at("/status").equals("judged"));
        return program(reader, id);
    }

    static String attemptsLeft(Client student) {
        return student.get(HW + "/programs").expect(200).at("/attemptsLeft");
    }

    void pass(Duration time) {
        judge.now.updateAndGet(now -> now.plus(time));
    }
}
