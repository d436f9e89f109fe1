package stones.web.testing;

/** The databases that the judge runs on. */
public enum Engine {
    SQLITE,
    POSTGRESQL
}
