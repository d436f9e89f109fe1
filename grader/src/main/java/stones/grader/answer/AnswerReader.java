package stones.grader.answer;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import stones.testcases.file.TextReader;

/** Reads an answer as people write it, line by line. Every line must be understood: none is skipped. */
public final class AnswerReader {
    private static final int LONGEST_HEADER = 80;
    private static final String BULLETS = "-*+\u2022\u00b7\u2013\u2014\u25e6\u2023\u25cf";
    private static final Pattern COUNT_WORD = Pattern.compile(
            "total|moves|steps|output|answer|ans|count|result|min(imum)?(_?moves)?|total_?moves|number|of|the|is|are|cost|optim(um|al)|fewest|required|needed|in|it|takes|my|final|expected|solution|solved");
    private static final List<List<MoveField>> USUAL_COLUMNS = List.of(
            List.of(MoveField.FROM_ROW, MoveField.FROM_COLUMN, MoveField.TO_ROW, MoveField.TO_COLUMN),
            List.of(MoveField.FROM_ROW, MoveField.FROM_COLUMN, MoveField.DIRECTION),
            List.of(MoveField.FROM, MoveField.DIRECTION),
            List.of(MoveField.FROM, MoveField.TO));

    private final MoveListener listener;
    private final TokenStream tokens;
    private final CellParser cells;
    private final MoveCounter counter;
    private final SentenceParser sentenceParser;

    /** The header's columns, where they are not the usual ones. */
    private List<MoveField> columns = List.of();

    private boolean headed;
    private boolean closed;

    private AnswerReader(Reader text, MoveListener listener) {
        this.listener = listener;
        tokens = new TokenStream(new Lexer(text));
        cells = new CellParser(tokens);
        counter = new MoveCounter(listener);
        MoveParser moveParser = new MoveParser(tokens, cells, counter);
        LeadingWords leadingWords = new LeadingWords(tokens, cells, moveParser);
        sentenceParser = new SentenceParser(
                tokens,
                cells,
                leadingWords,
                moveParser,
                new MoveListParser(tokens, cells, leadingWords, moveParser, counter));
    }

    /** An {@link Answer.Notation}. */
    public static Answer read(InputStream in, Expect expect, MoveListener listener) throws IOException {
        try {
            return new AnswerReader(new TextReader(in), listener).read(expect);
        } catch (UnsupportedEncodingException e) {
            throw new UnreadableException(1, 1, "This text is in an encoding that cannot be read. Save it as UTF-8.");
        }
    }

    private Answer read(Expect expect) throws IOException {
        Token first = tokens.peek();
        while (tokens.peek().kind() != Token.Kind.END) {
            line();
            tokens.take();
            long plain = columns.isEmpty() && !closed ? tokens.plainMoves(listener) : 0;
            if (plain > 0) {
                counter.passed(plain);
            }
        }
        return counter.close(expect, first);
    }

    /** Reads up to the line's end. */
    private void line() throws IOException {
        tokens.skipMarks(CellParser.SEPARATORS);
        if (tokens.peek().endsLine() || header() || count()) {
            while (!tokens.peek().endsLine()) {
                tokens.take();
            }
        } else if (closed) {
            throw tokens.peek().unreadable("The total closes the answer, but more follows it.");
        } else if (columns.isEmpty()) {
            skipBulletAndNumbering();
            sentenceParser.read();
        } else {
            row();
        }
    }

    /** The line's tokens, or none if it is too long to be a header or a count. */
    private List<Token> shortLine() throws IOException {
        List<Token> line = new ArrayList<>();
        for (int numbers = 0; !tokens.peek(line.size()).endsLine(); ) {
            Token token = tokens.peek(line.size());
            numbers += token.isNumber() ? 1 : 0;
            if (token.opens() || numbers > 1 || line.size() > LONGEST_HEADER) {
                return List.of();
            }
            line.add(token);
        }
        return line;
    }

    private boolean header() throws IOException {
        List<Token> line = counter.isSequence() ? List.of() : shortLine();
        if (headed
                || line.isEmpty()
                || !line.stream().allMatch(token -> token.isWord() || token.isMark(",;|-.") || token.isLink())) {
            // The rule under a Markdown table's header.
            return headed && !line.isEmpty() && line.stream().allMatch(token -> token.isMark("-|:"));
        }
        List<MoveField> fields = MoveField.named(
                line.stream().filter(Token::isWord).map(Token::text).collect(joining()));
        if (!NamedMove.isComplete(fields)) {
            return false;
        }

        headed = true;
        columns = USUAL_COLUMNS.contains(fields) ? List.of() : fields;
        return true;
    }

    private void row() throws IOException {
        Token first = tokens.peek();
        NamedMove move = new NamedMove();
        for (MoveField field : columns) {
            move.read(field, tokens, cells);
            tokens.skipMarks(CellParser.SEPARATORS);
        }
        if (!tokens.peek().endsLine()) {
            throw tokens.peek().unreadable("This row has more columns than the header.");
        }
        move.enter(counter, first);
    }

    /** The count, the number of moves that opens a sequence, or the total that closes it. */
    private boolean count() throws IOException {
        List<Token> line = shortLine();
        Optional<Token> number = line.stream().filter(Token::isNumber).findFirst();
        if (number.isEmpty()
                || !line.stream()
                        .allMatch(token -> token.isWord()
                                || token.isNumber()
                                || (token.isLink() && !token.is(">"))
                                || (token.is("!")
                                        && token.column() > number.get().column())
                                || token.isMark(":=.,;|" + BULLETS))) {
            requireNoThousands();
            return false;
        }
        List<String> words =
                line.stream().filter(Token::isWord).map(Token::text).toList();
        boolean oneMove = line.get(0).isNumber() && words.equals(List.of("move"));
        boolean labelled = oneMove
                || words.stream().allMatch(word -> COUNT_WORD.matcher(word).matches());
        boolean closing = counter.isSequence() || counter.hasCount();
        boolean totalOfMoves =
                words.contains("total") && words.stream().anyMatch(word -> word.matches("moves?|steps?|distance"));
        if (closing ? words.isEmpty() || !(labelled || totalOfMoves) : !labelled) {
            return false;
        }
        counter.state(number.get());
        closed = closing;
        return true;
    }

    private void requireNoThousands() throws IOException {
        if (!counter.isSequence()
                && tokens.peek().isNumber()
                && tokens.peek(1).is(",")
                && tokens.peek(2).isNumber()
                && (tokens.peek(2).text().startsWith("00")
                        || (tokens.peek(2).text().length() == 3
                                && tokens.peek(3).endsLine()))) {
            throw tokens.peek(1).unreadable("Write the number without a comma, like 1000.");
        }
    }

    private void skipBulletAndNumbering() throws IOException {
        tokens.skipMarks(BULLETS);
        int number = tokens.peek().is("move")
                        || tokens.peek().is("step")
                        || tokens.peek().isMark("([")
                ? 1
                : 0;
        Token after = tokens.peek(number + 1);
        boolean marked = tokens.peek().opens()
                ? after.closes() && !tokens.peek(3).endsLine() && !cells.startsAt(0)
                : after.isMark(".):-\u2013\u2014");
        if (tokens.peek(number).kind() == Token.Kind.NUMBER
                && (marked || (tokens.peek().is("step") && !after.isNumber() && !after.is(",")))) {
            for (int skip = number + (marked ? 2 : 1); skip > 0; skip--) {
                tokens.take();
            }
            tokens.skipMarks("*" + CellParser.SEPARATORS);
        }
    }
}
