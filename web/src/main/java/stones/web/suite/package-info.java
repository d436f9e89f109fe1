/** Staff's suites: uploading and generating them, the preview, and keeping and editing them. */
@NullMarked
package stones.web.suite;

import org.jspecify.annotations.NullMarked;
