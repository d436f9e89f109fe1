package stones.web.roster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.testcases.Json;
import stones.testcases.write.ZipWriter;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;

/** A roster is read from the files that other systems export. */
class RosterFormatsTest extends CourseTestBase {
    private static final String ROSTER = COURSE + "/roster";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            excel.csv  | 00123 s2                       | Zo\u00eb Test
            canvas.csv | atest btest                    | Test, Ada
            moodle.csv | ada@example.org bo@example.org | Ada Test
            """)
    void readsEachExport(String file, String logins, String firstName) throws IOException {
        Client.Response first = importRoster(file, "");
        assertThat(first.json().findValuesAsText("login")).containsExactly(logins.split(" "));
        assertThat(first.at("/people/0/name")).isEqualTo(firstName);
        assertThat(importRoster(file, "").at("/unchanged")).isEqualTo("2");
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
    void aWorkbookKeepsLeadingZeros() throws IOException {
        assertThat(teacher.upload(ROSTER, "list.xlsx", workbook("login 007", ""))
                        .expect(200)
                        .json()
                        .findValuesAsText("login"))
                .containsExactly("007");
    }

    @Test
    void aSheetOfNotesIsNotReadAsPeople() throws IOException {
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
    void readsEachSampleAsItsPeople() throws IOException {
        for (String line : Files.readAllLines(Path.of("src/test/resources/rosters.jsonl"))) {
            JsonNode sample = Json.parse(line, JsonNode.class);
            JsonNode read = importRoster(
                            sample.get("file").asText(),
                            ("?dryRun=true&" + sample.path("query").asText()).replaceFirst("&$", ""))
                    .json();
            assertThat(Json.text(read.get("people")
                            .valueStream()
                            .map(person -> List.of(person.get("login"), person.get("name")))
                            .toList()))
                    .isEqualTo(sample.get("people").toString());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Prénom,Nom,Adresse de courriel/Cy,Test,cy@example.org      | cy@example.org | Cy Test
            Nombre,Apellido(s),Nombre de usuario/Cy,Test,cy            | cy             | Cy Test
            To: Test, Cy <cy@example.org>;                             | cy@example.org | Test, Cy
            cy,Cy Test <cy@example.org>                                | cy             | Cy Test
            An: 'cy@example.org' <cy@example.org>                      | cy@example.org | ''
            Cy Test (cy@example.org)                                   | cy@example.org | Cy Test
            cy,cy@example.org                                          | cy             | ''
            Cy Test,cy@example.org                                     | cy@example.org | Cy Test
            """)
    void anAddressIsNeverAName(String lines, String login, String name) {
        JsonNode read =
                teacher.post(ROSTER, lines.replace('/', '\n')).expect(200).json();

        assertThat(read.findValuesAsText("login")).containsExactly(login);
        assertThat(read.findValuesAsText("name")).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tunnus,Nimi/cy1,Cy Test       | login=1&header=true   | Tunnus
            Nr,Tunnus,Kuka/1,cy1,Cy Test  | login=Tunnus&name=3   | Nr
            Kurssi 1/Nimi,Tunnus/Cy,cy1   | login=2&header=true   | Kurssi 1
            Nr,Posti,x/1,cy1,x            | email=2&header=true   | Nr
            Cy Test,7,cy1                 | login=3&header=false  | Cy Test
            """)
    void whereColumnsCannotBeToldTheyCanBeChosen(String lines, String choice, String firstCell) {
        assertThat(teacher.post(ROSTER, lines.replace('/', '\n')).expect(422).at("/columns/0"))
                .isEqualTo(firstCell);
        assertThat(teacher.post(ROSTER + "?" + choice, lines.replace('/', '\n'))
                        .expect(200)
                        .json()
                        .findValuesAsText("login"))
                .containsExactly("cy1");
    }

    @Test
    void aWordAboveNumbersIsNoStudentAndTwoColumnsOfAddressesAreNoRecipients() {
        teacher.post(ROSTER, "nim\n1234\n1235").expect(422);
        assertThat(teacher.post(ROSTER, "a@x.edu,a@y.org\nb@x.edu,b@y.org")
                        .expect(200)
                        .json()
                        .findValuesAsText("login"))
                .containsExactly("a@x.edu", "b@x.edu");
    }
}
