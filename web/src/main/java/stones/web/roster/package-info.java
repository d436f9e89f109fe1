/** Changing who is in a course: one member at a time or from a roster file, and giving them their one-time links. */
@NullMarked
package stones.web.roster;

import org.jspecify.annotations.NullMarked;
