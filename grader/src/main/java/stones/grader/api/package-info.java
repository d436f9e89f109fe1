/** The grader as a library. This is the one package that outside programs may use, and it stays compatible. */
@NullMarked
package stones.grader.api;

import org.jspecify.annotations.NullMarked;
