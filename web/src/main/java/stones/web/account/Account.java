package stones.web.account;

/** A person. They are active once they have set a password. */
public record Account(long id, String login, String name, boolean admin, boolean active, boolean disabled) {}
