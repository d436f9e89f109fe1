/** The benchmarks. Each figure is compared with a peer or a baseline that is measured in the same run. */
@NullMarked
package stones.bench;

import org.jspecify.annotations.NullMarked;
