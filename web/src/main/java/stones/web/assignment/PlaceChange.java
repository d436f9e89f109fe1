package stones.web.assignment;

import stones.web.course.Member;

/** A student's new section or time factor. Either can move their window in every assignment of the course. */
public record PlaceChange(Member student, String section, double timeFactor) {
    public boolean changesAnything() {
        return !section.equals(student.section()) || timeFactor != student.timeFactor();
    }
}
