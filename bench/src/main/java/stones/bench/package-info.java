/** The benchmarks. Each figure is set against its peer or its baseline from the same run. */
@NullMarked
package stones.bench;

import org.jspecify.annotations.NullMarked;
