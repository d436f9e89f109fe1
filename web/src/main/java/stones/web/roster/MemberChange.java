package stones.web.roster;

import java.util.Optional;
import stones.web.course.Member;
import stones.web.course.Person;
import stones.web.course.Role;

/** What a request sets for one member. The name is blank, and the others are empty, where they stay as they are. */
record MemberChange(
        String login,
        String name,
        Optional<Role> role,
        Optional<String> section,
        Optional<Double> timeFactor,
        Optional<String> alias) {
    boolean onlyRenames() {
        return role.isEmpty() && section.isEmpty() && timeFactor.isEmpty();
    }

    Person applyTo(Optional<Member> old) {
        Person given = Person.of(login, name);
        Person person = old.map(member -> member.person().updatedBy(given)).orElse(given);
        return person.inSection(section.orElse(person.section()));
    }
}
