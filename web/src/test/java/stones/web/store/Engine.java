package stones.web.store;

/** The databases that the judge runs on. */
public enum Engine {
    SQLITE,
    POSTGRESQL
}
