package stones.testcases;

import java.util.List;

/** An ordered list of cases. */
public record Suite(String name, List<Case> cases) {
    public Suite {
        cases = List.copyOf(cases);
    }
}
