/** Reads users' files: folders and zips, text in any usual encoding, and tables. */
@NullMarked
package stones.testcases.file;

import org.jspecify.annotations.NullMarked;
