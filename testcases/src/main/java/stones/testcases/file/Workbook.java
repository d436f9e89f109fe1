package stones.testcases.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import stones.testcases.BadInputException;
import stones.testcases.LimitException;
import stones.testcases.Limits;

/** Turns each sheet of an .xlsx into tab-separated text, one line per row, so that the text readers can read it. */
final class Workbook {
    /** Stands for a line break within a cell, so that lines keep the numbers of their rows. */
    static final char CELL_BREAK = 0x0b;

    private static final int MAX_ROWS = 1 << 20;

    private static final int MAX_TEXT = Limits.FILE_BYTES / 2;

    private long charactersLeft = MAX_TEXT;

    private Workbook() {}

    static List<Document> sheets(InputFile file) throws IOException {
        byte[] bytes = file.bytes();
        try (ReadableWorkbook workbook = open(bytes, file.name())) {
            Workbook reader = new Workbook();
            List<Sheet> sheets = workbook.getSheets().toList();
            List<Document> documents = new ArrayList<>();
            for (Sheet sheet : sheets) {
                String name = sheets.size() == 1 ? file.name() : file.name() + "/" + sheet.getName();
                String text = reader.text(sheet, name);
                if (!text.isBlank()) {
                    documents.add(new Document(name, text, true));
                }
            }
            return documents.isEmpty() ? List.of(new Document(file.name(), "", true)) : documents;
        } catch (LimitException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library reports a damaged workbook with exceptions of many kinds.
            throw new BadInputException("This is not an .xlsx workbook, or it is damaged. Save it as .xlsx or CSV.");
        }
    }

    /** The library keeps all of a workbook's shared strings in memory. */
    private static void requireFewStrings(byte[] bytes, String name) throws IOException {
        try (ZipFile zip = Zips.open(bytes)) {
            ZipArchiveEntry strings = zip.getEntry("xl/sharedStrings.xml");
            if (strings != null && strings.getSize() > MAX_TEXT) {
                throw tooMuchText(name);
            }
        }
    }

    private static LimitException tooMuchText(String name) {
        return new LimitException(name, MAX_TEXT / Limits.MIB + " MiB of text in a workbook");
    }

    private static ReadableWorkbook open(byte[] bytes, String name) throws IOException {
        requireFewStrings(bytes, name);
        try {
            return new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, false));
        } catch (ExcelReaderException e) {
            // Styles are optional, and some programs write none, but the library needs them to read number formats.
            return new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(false, false));
        }
    }

    private String text(Sheet sheet, String name) throws IOException {
        StringBuilder text = new StringBuilder();
        int line = 1;
        try (Stream<Row> rows = sheet.openStream()) {
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
                Row row = each.next();
                for (; line < Math.min(row.getRowNum(), MAX_ROWS); line++) {
                    text.append('\n');
                }
                for (Cell cell : row) {
                    text.append(cell == null ? "" : text(cell)).append('\t');
                    if (text.length() > charactersLeft) {
                        throw tooMuchText(name);
                    }
                }
            }
        }
        charactersLeft -= text.length();
        return text.toString();
    }

    private static String text(Cell cell) {
        String text =
                TextReader.clean(cell.getText()).strip().replace('\t', ' ').replace('\n', CELL_BREAK);
        String format = cell.getDataFormatString();
        if (format != null && format.matches("0{2,40}") && text.matches("\\d+")) {
            // A login such as 00123 may be stored as a number whose format adds the zeros.
            return format.substring(Math.min(format.length(), text.length())) + text;
        }
        return text.startsWith("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
