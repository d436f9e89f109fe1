/** Shares the heap, the cores and the threads among requests, so that heavy ones can neither exhaust nor starve the rest. */
@NullMarked
package stones.web.load;

import org.jspecify.annotations.NullMarked;
