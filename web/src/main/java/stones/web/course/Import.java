package stones.web.course;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import stones.web.account.Account;
import stones.web.store.Sql;

/** What a roster would do to a course, and the doing of it. It never changes a present member of staff. */
public final class Import {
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

    /** The unlisted are the students whom the roster does not have, dropped or not. */
    public record Outcome(
            long added, long updated, long unchanged, long dropped, List<String> unlisted, List<Line> people) {
        public String summary() {
            return added + " added, " + updated + " updated, " + unchanged + " unchanged, " + dropped + " dropped.";
        }
    }

    private final Sql sql;
    private final Course course;
    private final List<Line> lines = new ArrayList<>();
    private final List<Person> toSave = new ArrayList<>();
    private final List<Member> unlisted;
    private final boolean dropUnlisted;

    Import(Sql sql, Course course, List<Person> people, boolean dropUnlisted) {
        this.sql = sql;
        this.course = course;
        this.dropUnlisted = dropUnlisted;
        Map<String, Member> members = new LinkedHashMap<>();
        Member.all(sql, course).forEach(member -> members.put(member.login(), member));
        for (Person listed : people) {
            Member member = members.remove(listed.login());
            Person person = member == null ? listed : member.person().updatedBy(listed);
            Change change = Change.ADDED;
            if (member != null && !member.dropped()) {
                change = member.role() != Role.STUDENT || person.equals(member.person())
                        ? Change.UNCHANGED
                        : Change.UPDATED;
            }
            if (change != Change.UNCHANGED) {
                toSave.add(person);
            }
            lines.add(new Line(
                    person.login(),
                    person.name(),
                    change,
                    member != null || Account.find(sql, person.login()).isPresent()));
        }
        unlisted = members.values().stream()
                .filter(member -> member.role() == Role.STUDENT && !member.dropped())
                .toList();
        if (dropUnlisted) {
            unlisted.forEach(member -> lines.add(new Line(member.login(), member.name(), Change.DROPPED, true)));
        }
    }

    Outcome outcome() {
        return new Outcome(
                count(Change.ADDED),
                count(Change.UPDATED),
                count(Change.UNCHANGED),
                count(Change.DROPPED),
                unlisted.stream().map(Member::login).toList(),
                lines);
    }

    Outcome apply(Instant now) {
        for (Person person : toSave) {
            Account account = Account.find(sql, person.login())
                    .orElseGet(() -> Account.create(sql, person.login(), person.name(), false, now));
            Members.save(sql, course, account.id(), Role.STUDENT, person);
        }
        if (dropUnlisted) {
            unlisted.forEach(member -> Members.drop(sql, course, member.id()));
        }
        return outcome();
    }

    private long count(Change change) {
        return lines.stream().filter(line -> line.change == change).count();
    }
}
