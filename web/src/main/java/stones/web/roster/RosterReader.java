package stones.web.roster;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import stones.testcases.BadInputException;
import stones.testcases.LimitException;
import stones.testcases.Problem;
import stones.testcases.Words;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;
import stones.testcases.file.Table;
import stones.web.account.Logins;
import stones.web.common.Refusal;
import stones.web.course.Person;

/** Reads a plain list, or a Canvas or Moodle export. Any problem stops the whole import. */
public final class RosterReader {
    public static final int MAX_PEOPLE = 20_000;
    /** A person may be listed once for each of their sections. */
    private static final int MAX_ROWS = 5 * MAX_PEOPLE;

    private static final int MAX_PROBLEMS = 100;
    private static final List<String> EMAIL = List.of("emailaddress", "email", "mail");
    private static final List<String> NUMBER = List.of("sisuserid", "idnumber", "studentid", "studentnumber");
    private static final List<String> USER_NAME =
            List.of("sisloginid", "login", "loginid", "username", "user", "netid", "userid");
    private static final List<String> LOGIN = Stream.of(USER_NAME, EMAIL, NUMBER, List.of("id"))
            .flatMap(List::stream)
            .toList();
    private static final List<String> NAME = List.of("name", "fullname", "studentname", "student");
    private static final List<String> FIRST_NAME = List.of("firstname", "givenname", "first");
    private static final List<String> LAST_NAME = List.of("lastname", "surname", "familyname", "last");
    private static final List<String> HEADINGS =
            Stream.of(LOGIN, NAME, FIRST_NAME, LAST_NAME).flatMap(List::stream).toList();

    /** Headings that could as well be somebody's login. */
    private static final List<String> AMBIGUOUS = List.of("user", "mail", "id");

    private final Map<String, Person> people = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    private int rows;

    private RosterReader() {}

    public static List<Person> read(List<InputFile> files) {
        RosterReader reader = new RosterReader();
        for (InputFile file : files) {
            try {
                reader.readSheets(Document.read(file));
            } catch (BadInputException e) {
                reader.problems.add(e.in(file.name()));
            }
        }
        if (!reader.problems.isEmpty()) {
            List<Problem> shown = reader.problems.stream().limit(MAX_PROBLEMS).toList();
            String list = shown.stream().map(Problem::toString).collect(joining("\n"));
            throw Refusal.invalid("Nothing was imported. \n" + list).withDetails(Map.of("problems", shown));
        }
        if (reader.people.isEmpty()) {
            throw Refusal.invalid("The roster lists nobody. Give a line login,name for each student.");
        }
        return List.copyOf(reader.people.values());
    }

    private void readSheets(List<Document> sheets) {
        boolean anyHeader = sheets.stream().anyMatch(sheet -> findHeader(sheet).isPresent());
        for (Document sheet : sheets) {
            Optional<Table> table = findHeader(sheet);
            if (table.isPresent()) {
                read(sheet.name(), table.get(), 0);
            } else if (!anyHeader) {
                readList(sheet);
            } else if (sheet.text().chars().anyMatch(Character::isLetterOrDigit)) {
                String doubt = "This sheet has no header, so it may be notes and not people.";
                problems.add(new Problem(sheet.name(), 0, doubt + " Add a header, or remove the sheet."));
            }
        }
    }

    /** A line with two headings goes first, since a title such as "Email,prof@example.org" has one. */
    private static Optional<Table> findHeader(Document document) {
        Optional<Table> sure = Table.find(document, cells -> count(cells, LOGIN) > 0 && count(cells, HEADINGS) > 1);
        if (sure.isPresent()) {
            return sure;
        }
        Optional<Table> likely = Table.find(document, cells -> count(cells, LOGIN) > 0);
        likely.map(Table::header).ifPresent(header -> {
            Stream<String> above = document.text().lines().limit(header.line() - 1L);
            boolean belowText = above.anyMatch(line -> line.chars().anyMatch(Character::isLetterOrDigit));
            if (belowText && count(header.cells(), AMBIGUOUS) > 0) {
                throw new BadInputException(
                        header.line(), "This line may be a header or a person. Give the list the header login,name.");
            }
        });
        return likely;
    }

    private static long count(List<String> cells, List<String> keys) {
        return cells.stream().map(Table::key).filter(keys::contains).count();
    }

    private void readList(Document document) {
        if (Table.find(document, cells -> count(cells, NAME) + count(cells, LAST_NAME) > 0)
                .isPresent()) {
            throw new BadInputException("The header has no column of logins. Name one login, username or email.");
        }
        // A plain list is read under a header of ours.
        Matcher first = Pattern.compile("[,;\\t]").matcher(document.text());
        String separator = first.find() ? first.group() : ",";
        Document listed = new Document(document.name(), "login" + separator + "name\n" + document.text(), true);
        read(document.name(), Table.find(listed, cells -> cells.size() == 2).orElseThrow(), 1);
    }

    private void read(String file, Table table, int addedLines) {
        Columns columns = new Columns(table);
        table.forEach(row -> {
            if (++rows > MAX_ROWS) {
                throw new LimitException("The roster", Words.count(MAX_ROWS, "row"));
            }
            try {
                if (row.cells().size() > table.header().cells().size()) {
                    throw Refusal.invalid(
                            "This row has more cells than there are columns. Add a header that names them, or put quotes around a name with a comma.");
                }
                if (!columns.isNotAPerson(row)) {
                    add(columns.person(row));
                }
            } catch (Refusal refusal) {
                if (problems.size() < MAX_PROBLEMS) {
                    problems.add(new Problem(file, row.line() - addedLines, refusal.getMessage()));
                }
            }
        });
    }

    private void add(Person person) {
        Person earlier = people.putIfAbsent(person.login(), person);
        if (earlier != null && !earlier.name().equals(person.name())) {
            throw Refusal.invalid("The login " + person.login() + " is listed twice, under different names. Keep one.");
        }
        if (people.size() > MAX_PEOPLE) {
            throw new LimitException("The roster", Words.number(MAX_PEOPLE) + " people");
        }
    }

    private record Columns(
            int login, int name, int firstName, int lastName, int email, int number, int canvasId, int section) {
        Columns(Table table) {
            this(
                    table.column(LOGIN),
                    table.column(NAME),
                    table.column(FIRST_NAME),
                    table.column(LAST_NAME),
                    table.column(EMAIL),
                    table.column(NUMBER),
                    table.column(List.of("sisloginid")) < 0 ? -1 : table.column(List.of("id")),
                    table.column(List.of("section")));
        }

        /** True for comments, for Canvas's two rows under the header, and for its test student. */
        boolean isNotAPerson(Table.Row row) {
            boolean settings =
                    row.cells().stream().anyMatch(cell -> cell.matches("Points Possible|Manual Posting|Muted"));
            boolean testStudent = name(row).matches("Student, Test|Test Student")
                    && row.cell(login).matches("\\p{XDigit}{40}|");
            return row.cell(0).startsWith("# ") || (settings && row.cell(login).isEmpty()) || testStudent;
        }

        Person person(Table.Row row) {
            if (row.cell(login).isEmpty()) {
                throw Refusal.invalid("This row has no login. Add one, or remove the row.");
            }
            // Canvas's own ID has no leading zeros to lose, so 501.0 is surely 501.
            String id = text(row, canvasId).replaceFirst("^(\\d+)\\.0+$", "$1");
            // An export is matched to its students by these, so a rounded one would misplace a grade.
            for (String cell : List.of(row.cell(login), row.cell(number), id)) {
                if (cell.matches("\\d[.,]\\d+[eE]\\+\\d+|\\d+\\.0+")) {
                    throw Refusal.invalid("A spreadsheet has turned a login or an ID into the number " + cell
                            + ". Format that column as text.");
                }
            }
            String valid = Logins.requireValid(row.cell(login));
            return new Person(valid, name(row), text(row, email), text(row, number), id, text(row, section));
        }

        private String name(Table.Row row) {
            String first = text(row, firstName < 0 ? name : firstName);
            String last = text(row, lastName < 0 ? name : lastName);
            // Beside a column of surnames, "Name" holds either the whole name or the given one.
            boolean whole =
                    firstName < 0 && (" " + first.replace(',', ' ') + " ").contains(" " + last.replace(',', ' ') + " ");
            return whole ? first : (first + " " + last).strip();
        }

        private static String text(Table.Row row, int column) {
            return Words.line(row.cell(column), 200);
        }
    }
}
