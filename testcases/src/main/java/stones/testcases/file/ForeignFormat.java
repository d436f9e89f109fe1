package stones.testcases.file;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Files that people send and that we do not read, known by their first bytes whatever their name. */
public enum ForeignFormat {
    PDF("%PDF-.*", "a PDF", Remedy.TEXT),
    RTF("\\{\\\\rtf.*", "rich text (RTF)", Remedy.TEXT),
    WORD("PK\\x03\\x04.*word/(document\\.xml|_rels/).*", "a Word file", Remedy.TEXT),
    OPEN_DOCUMENT("PK\\x03\\x04.{26}mimetypeapplication/vnd\\.oasis.*", "a LibreOffice file", Remedy.TEXT),
    OLD_OFFICE("\\xd0\\xcf\\x11\\xe0.*", "an old Word or Excel file", Remedy.TEXT),
    PICTURE("(\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a|.{4}ftyp).*", "a picture and not a text file", Remedy.TEXT),
    RAR("Rar!\\x1a.*", "a RAR archive", Remedy.ZIP),
    SEVEN_ZIP("7z\\xbc\\xaf.*", "a 7z archive", Remedy.ZIP),
    BZIP2("BZh\\d1AY&SY.*", "a bzip2 archive", Remedy.ZIP),
    XZ("\\xfd7zXZ.*", "an xz archive", Remedy.ZIP),
    ZSTANDARD("\\x28\\xb5\\x2f\\xfd.*", "a Zstandard (zstd) archive", Remedy.ZIP);

    /** Enough to reach the entry that marks a Word file. */
    public static final int START_BYTES = 4096;

    private static final class Remedy {
        static final String TEXT = "Save it as plain text (.txt) or CSV, or paste its text.";
        static final String ZIP = "Unpack it, or pack it again as a zip.";
    }

    private final Pattern start;
    private final String message;

    ForeignFormat(String start, String what, String remedy) {
        this.start = Pattern.compile("(?:\\xef\\xbb\\xbf)?" + start, Pattern.DOTALL);
        message = "This is " + what + ", which cannot be read. " + remedy;
    }

    /** Names the format of a file that starts with these bytes, with the remedy. */
    public static Optional<String> explain(byte[] start) {
        String bytes = new String(start, 0, Math.min(start.length, START_BYTES), StandardCharsets.ISO_8859_1);
        return Arrays.stream(values())
                .filter(format -> format.start.matcher(bytes).matches())
                .map(format -> format.message)
                .findFirst();
    }
}
