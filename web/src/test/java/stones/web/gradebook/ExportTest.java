package stones.web.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** The gradebook is exported for Canvas and Moodle. */
@OnBothEngines
class ExportTest extends CourseTestBase {
    @Test
    void exportsKeepIdentitiesAndNoNameIsAFormula() throws IOException {
        assign("'points':10,");
        importRoster("canvas.csv", "?drop=true");
        teacher.post(COURSE + "/roster", "login,name\nbtest,\"=HYPERLINK(\"\"x\"\");@y\"")
                .expect(200);
        teacher.post(COURSE + "/roster", "ID,SIS Login ID\n501.0,atest").expect(200);
        submit(judge.as("atest"), "a", "3").expect(201);
        change("", "{'points':2.5}");
        assertThat(teacher.get(COURSE + "/gradebook.csv?layout=canvas").text()).isEqualTo("""
                Student,ID,SIS User ID,SIS Login ID,Section,Homework
                Points Possible,,,,,2.5
                "Test, Ada",501,A01,atest,Section 1,1.25
                "'=HYPERLINK(""x"");'@y",502,A02,btest,Section 2,
                """);
        assertThat(teacher.get(COURSE + "/gradebook.csv?layout=moodle").text())
                .startsWith("Username,Email address,ID number,Full name,Homework\natest,,A01,\"Test, Ada\",1.25\n");
    }
}
