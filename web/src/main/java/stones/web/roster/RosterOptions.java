package stones.web.roster;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.testcases.file.Table;

/**
 * How an instructor has asked for a roster to be read. What is empty is worked out from the file.
 *
 * @param columns for a field, its column's heading or number from 1. The number 0 means that no column holds it.
 */
record RosterOptions(Map<RosterColumns.Field, String> columns, Optional<Boolean> header, Optional<Charset> charset) {
    static final RosterOptions NONE = new RosterOptions(Map.of(), Optional.empty(), Optional.empty());

    /** Whether a line has one of the headings that were named. */
    boolean namesAHeadingOf(List<String> cells) {
        return Headings.count(
                        cells,
                        columns.values().stream()
                                .filter(column -> !column.matches("\\d+"))
                                .map(Table::key)
                                .toList())
                > 0;
    }
}
