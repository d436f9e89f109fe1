/** Staff's suites: uploading and generating them, the preview, and keeping them. */
@NullMarked
package stones.web.suite;

import org.jspecify.annotations.NullMarked;
