package stones.web.roster;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the recipients of a mail as they are pasted: {@code Ann Bell <ab@example.edu>; cd@example.edu}. */
final class MailAddresses {
    private static final String ADDRESS = "[^\\s@<>(),;:\"]{1,128}+@[^\\s@<>(),;:\"]{1,128}+";
    private static final Pattern RECIPIENT =
            Pattern.compile("[<(](?:mailto:)?(" + ADDRESS + ")[>)](?! ?<)|(?<![^\\s,;:])(" + ADDRESS + ")(?! ?<)");

    /** A line end, or a comma without a space as between the cells of a table. */
    private static final Pattern NO_NAME = Pattern.compile("\\n|,\\S");

    private static final Pattern AROUND_A_NAME =
            Pattern.compile("(?i)^[\\s,;]*+(?:\\p{L}{1,4} ?:)?[\\s\"']*+|(?<![\\s\"'])[\\s\"']++$");

    private MailAddresses() {}

    static boolean isAddress(String text) {
        return text.matches(ADDRESS) && text.matches(".+@.+\\..+");
    }

    /** The same people as rows of an address and a name. Empty if the text holds anything but recipients. */
    static Optional<String> asRows(String text) {
        StringBuilder table = new StringBuilder();
        if (text.strip().lines().count() > 1
                && text.strip().lines().allMatch(line -> line.matches(ADDRESS + "[,;\\t]" + ADDRESS))) {
            // These are two columns: a login and an address.
            return Optional.empty();
        }
        int end = 0;
        for (Matcher recipient = RECIPIENT.matcher(text); recipient.find(); end = recipient.end()) {
            String name = AROUND_A_NAME
                    .matcher(text.substring(end, recipient.start()))
                    .replaceAll("");
            boolean bare = recipient.group(1) == null;
            if (bare ? !name.isEmpty() : NO_NAME.matcher(name).find()) {
                return Optional.empty();
            }
            table.append(recipient.group(bare ? 2 : 1).replaceAll("^'|'$", ""))
                    .append(",\"")
                    .append(name.replace("\"", "\"\""))
                    .append("\"\n");
        }
        return end > 0 && text.substring(end).matches("[\\s,;]*+") ? Optional.of(table.toString()) : Optional.empty();
    }
}
