package stones.web.account;

/** An account to be made, with its login as it was typed. */
public record NewAccount(String login, String name, boolean admin) {}
