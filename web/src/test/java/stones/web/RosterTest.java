package stones.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.testcases.write.ZipWriter;

@OnBothEngines
class RosterTest extends CourseTest {
    private static final String ROSTER = COURSE + "/roster";

    private Client.Response importSample(String name, String query) throws IOException {
        return teacher.upload(ROSTER + query, name, Files.readAllBytes(Path.of("src/test/resources/rosters", name)))
                .expect(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            excel.csv  | 00123 s2                       | Zo\u00eb Test
            canvas.csv | atest btest                    | Test, Ada
            moodle.csv | ada@example.org bo@example.org | Ada Test
            """)
    void readsEachExport(String file, String logins, String firstName) throws IOException {
        Client.Response first = importSample(file, "");
        assertThat(first.json().findValuesAsText("login")).containsExactly(logins.split(" "));
        assertThat(first.at("/people/0/name")).isEqualTo(firstName);
        assertThat(importSample(file, "").at("/unchanged")).isEqualTo("2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Email,prof@example.org/login,name/cy,Cy Test | Cy Test
            User,Prof Test//login,name/cy,Cy Test        | Cy Test
            Class list/login,remark/cy,late              | ''
            Name,Surname,Login/Cy,Test,cy                | Cy Test
            Name,Surname,Login/Cy Test,Test,cy           | Cy Test
            Name,Surname,Login/Lina,Li,cy                | Lina Li
            Name,Surname,Login/"Test, Cy",Test,cy        | Test, Cy
            """)
    void findsTheHeaderAndTheWholeName(String lines, String name) {
        Client.Response read = teacher.post(ROSTER, lines.replace('/', '\n')).expect(200);
        assertThat(read.json().findValuesAsText("login")).containsExactly("cy");
        assertThat(read.at("/people/0/name")).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cy,Cy/user,Una/di,Di                | a header or a person
            login,name,Student ID/cy,Cy,1.2E+11 | Format that column as text
            """)
    void doesNotGuess(String lines, String remedy) {
        Client.Response refused = teacher.post(ROSTER, lines.replace('/', '\n')).expect(422);
        assertThat(refused.at("/problems/0/line")).isEqualTo("2");
        assertThat(refused.at("/detail")).contains(remedy);
    }

    @Test
    void aWorkbookKeepsLeadingZerosAndItsNotesAreNotPeople() throws IOException {
        assertThat(teacher.upload(ROSTER, "list.xlsx", workbook("login 007", ""))
                        .expect(200)
                        .json()
                        .findValuesAsText("login"))
                .containsExactly("007");
        assertThat(teacher.upload(ROSTER, "list.xlsx", workbook("login 007", "Notes"))
                        .expect(422)
                        .at("/detail"))
                .contains("no header");
    }

    /** Each sheet has one column, with a word in each row. */
    private static byte[] workbook(String... sheets) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringBuilder names = new StringBuilder();
        StringBuilder links = new StringBuilder();
        try (ZipWriter zip = new ZipWriter(bytes)) {
            zip.add(
                    "[Content_Types].xml",
                    "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>");
            for (int i = 0; i < sheets.length; i++) {
                names.append("<sheet name='S#' sheetId='#' r:id='r#'/>".replace("#", String.valueOf(i)));
                links.append(
                        "<Relationship Id='r#' Type='worksheet' Target='sheet#.xml'/>".replace("#", String.valueOf(i)));
                StringBuilder rows = new StringBuilder();
                int row = 0;
                for (String word : sheets[i].split(" ", -1)) {
                    rows.append("<row r='#'><c r='A#' t='inlineStr'><is><t>".replace("#", String.valueOf(++row)))
                            .append(word)
                            .append("</t></is></c></row>");
                }
                zip.add("xl/sheet" + i + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
            }
            zip.add(
                    "xl/workbook.xml",
                    "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                            + names + "</sheets></workbook>");
            zip.add("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        }
        return bytes.toByteArray();
    }

    @Test
    void aRosterOfEndlessRepeatsIsRefused() {
        assertThat(teacher.post(ROSTER, "cy,Cy\n".repeat(100_001)).expect(413).at("/detail"))
                .contains("100,000 rows");
    }

    @Test
    void addsUpdatesAndDropsOnlyWhenAsked() {
        assign("");
        submit(bo, "a", "3").expect(201);
        String list = "ADA;Ada Renamed\nadmin\ncy\n";
        assertThat(teacher.post(ROSTER + "?dryRun=true", list).text())
                .startsWith(json("{'added':1,'updated':1,'unchanged':1,'dropped':0,'unlisted':['bo']"));
        assertThat(teacher.post(ROSTER + "?drop=true", list).at("/dropped")).isEqualTo("1");
        bo.get(HW + "/cases").expect(404);
        assertThat(teacher.post(ROSTER, "bo").at("/people/0/hasAccount")).isEqualTo("true");
        assertThat(grades()).containsExactly("", "50", "");
    }

    @Test
    void anyProblemStopsTheWholeImport() {
        Client.Response refused = teacher.post(
                        ROSTER, "Class list\nLogin,Name\nnew,New\n,Nameless\n=cmd,X\nnew,Other\n1.2E+11,Y")
                .expect(422);
        assertThat(refused.json().findValuesAsText("line")).containsExactly("4", "5", "6", "7");
        assertThat(grades()).hasSize(2);
        teacher.post(
                        ROSTER,
                        IntStream.rangeClosed(0, 20_000).mapToObj(i -> "s" + i).collect(joining("\n")))
                .expect(413);
    }

    @Test
    void anInstructorsLinkIsOnlyForTheirOwnStudentsAlsoWhenItIsUsed() {
        List<String> links = teacher.post(COURSE + "/links.csv", "")
                .text()
                .lines()
                .skip(1)
                .map(line -> line.split(",")[3])
                .toList();
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "bo", "student");
        anyone.get(links.get(0)).expect(200);
        anyone.get(links.get(1)).expect(404);
        teacher.post(COURSE + "/members/bo/link", "").expect(403);
        assertThat(teacher.post(COURSE + "/links.csv", "").text()).contains("bo,Bo Test,,,\"Also has a place");

        teacher.put(COURSE + "/members/admin", json("{'role':'student'}")).expect(200);
        teacher.post(COURSE + "/members/admin/link", "").expect(403);
        teacher.put(COURSE + "/members/teacher", json("{'role':'assistant'}")).expect(409);
    }

    @Test
    void exportsKeepIdentitiesAndNoNameIsAFormula() throws IOException {
        assign("'points':10,");
        importSample("canvas.csv", "?drop=true");
        teacher.post(ROSTER, "login,name\nbtest,\"=HYPERLINK(\"\"x\"\");@y\"").expect(200);
        teacher.post(ROSTER, "ID,SIS Login ID\n501.0,atest").expect(200);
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
