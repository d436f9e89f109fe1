package stones.web.roster;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import stones.web.assignment.PlaceChange;
import stones.web.course.Member;
import stones.web.course.Person;
import stones.web.course.Role;

/**
 * What a roster would do to a course. It never changes a present member of staff.
 *
 * @param toSave the people who are added or updated
 * @param unlisted the present students whom the roster does not have
 * @param moves the members whose section changes
 */
public record RosterImport(List<Line> lines, List<Person> toSave, List<Member> unlisted, List<PlaceChange> moves) {
    public enum Change {
        ADDED,
        UPDATED,
        DROPPED,
        UNCHANGED;

        @JsonValue
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A login that has an account and is new to the course may be somebody else's, so the preview marks it. */
    public record Line(String login, String name, Change change, boolean hasAccount) {}

    public record Report(
            long added,
            long updated,
            long unchanged,
            long dropped,
            List<String> unlisted,
            List<Line> people,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> warnings) {
        public String summary() {
            return added + " added, " + updated + " updated, " + unchanged + " unchanged, " + dropped + " dropped.";
        }
    }

    static RosterImport plan(
            List<Member> present, List<Person> roster, Set<String> loginsWithAccounts, boolean dropUnlisted) {
        Map<String, Member> members = new LinkedHashMap<>();
        present.forEach(member -> members.put(member.login(), member));
        List<Line> lines = new ArrayList<>();
        List<Person> toSave = new ArrayList<>();
        List<PlaceChange> moves = new ArrayList<>();
        for (Person listed : roster) {
            Member member = members.remove(listed.login());
            Person person = member == null ? listed : member.person().updatedBy(listed);
            Change change = Change.ADDED;
            if (member != null && !member.dropped()) {
                boolean stays = member.role() != Role.STUDENT || person.equals(member.person());
                change = stays ? Change.UNCHANGED : Change.UPDATED;
            }
            if (change != Change.UNCHANGED) {
                toSave.add(person);
                if (member != null && !member.section().equals(person.section())) {
                    moves.add(new PlaceChange(member, person.section(), member.timeFactor()));
                }
            }
            lines.add(new Line(person.login(), person.name(), change, loginsWithAccounts.contains(person.login())));
        }
        List<Member> unlisted = members.values().stream()
                .filter(member -> member.role() == Role.STUDENT && !member.dropped())
                .toList();
        if (dropUnlisted) {
            unlisted.forEach(member -> lines.add(new Line(member.login(), member.name(), Change.DROPPED, true)));
        }
        return new RosterImport(lines, toSave, unlisted, moves);
    }

    Report report(List<String> warnings) {
        List<String> logins = unlisted.stream().map(Member::login).toList();
        long added = count(Change.ADDED);
        return new Report(
                added, count(Change.UPDATED), count(Change.UNCHANGED), count(Change.DROPPED), logins, lines, warnings);
    }

    private long count(Change change) {
        return lines.stream().filter(line -> line.change == change).count();
    }
}
