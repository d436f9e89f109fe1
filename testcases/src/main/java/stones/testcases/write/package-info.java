/** Writing: suites in our own two forms, which read back the same, and the zips and tables of the modules above. */
@NullMarked
package stones.testcases.write;

import org.jspecify.annotations.NullMarked;
