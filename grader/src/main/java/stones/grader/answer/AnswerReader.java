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

    /** The columns that the header names. Empty if there is no header, or if it names the usual order. */
    private List<MoveField> columns = List.of();

    private boolean hasHeader;
    private boolean totalWasRead;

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

    /** Implements {@link Answer.Notation}. */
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
            readLine();
            tokens.take();
            long plain = columns.isEmpty() && !totalWasRead ? tokens.plainMoves(listener) : 0;
            if (plain > 0) {
                counter.countMoves(plain);
            }
        }
        return counter.finish(expect, first);
    }

    /** Reads one line, and leaves its line end as the next token. */
    private void readLine() throws IOException {
        tokens.skipMarks(CellParser.SEPARATORS);
        if (tokens.peek().endsLine() || readHeader() || readCount()) {
            while (!tokens.peek().endsLine()) {
                tokens.take();
            }
        } else if (totalWasRead) {
            throw tokens.peek().unreadable("The total must be the last line of the answer, but more follows it.");
        } else if (columns.isEmpty()) {
            skipBulletAndNumbering();
            sentenceParser.read();
        } else {
            readRow();
        }
    }

    /** Returns the line's tokens, or none if the line is too long to be a header or a count. */
    private List<Token> peekShortLine() throws IOException {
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

    private boolean readHeader() throws IOException {
        List<Token> line = counter.isSequence() ? List.of() : peekShortLine();
        if (hasHeader
                || line.isEmpty()
                || !line.stream().allMatch(token -> token.isWord() || token.isMark(",;|-.") || token.isLink())) {
            // The line of dashes under a Markdown table's header belongs to the header.
            return hasHeader && !line.isEmpty() && line.stream().allMatch(token -> token.isMark("-|:"));
        }
        List<MoveField> fields = MoveField.named(
                line.stream().filter(Token::isWord).map(Token::text).collect(joining()));
        if (!NamedMove.isComplete(fields)) {
            return false;
        }

        hasHeader = true;
        columns = USUAL_COLUMNS.contains(fields) ? List.of() : fields;
        return true;
    }

    private void readRow() throws IOException {
        Token first = tokens.peek();
        NamedMove move = new NamedMove();
        for (MoveField field : columns) {
            move.read(field, tokens, cells);
            tokens.skipMarks(CellParser.SEPARATORS);
        }
        if (!tokens.peek().endsLine()) {
            throw tokens.peek().unreadable("This row has more columns than the header.");
        }
        move.sendTo(counter, first);
    }

    /**
     * Reads a line that states a number of moves: alone, before a sequence, or as the total after one. Returns false
     * for any other line.
     */
    private boolean readCount() throws IOException {
        List<Token> line = peekShortLine();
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
        counter.stateCount(number.get());
        totalWasRead = closing;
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
