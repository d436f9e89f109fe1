package stones.web.account;

import java.time.Clock;
import java.util.Optional;
import stones.web.account.mail.MailRoutes;
import stones.web.account.mail.MailSendingService;
import stones.web.account.mail.MailServer;
import stones.web.account.mail.MailService;
import stones.web.account.oidc.OidcIdentityService;
import stones.web.account.oidc.OidcProvider;
import stones.web.account.oidc.OidcRoutes;
import stones.web.account.oidc.OidcService;
import stones.web.account.oidc.OidcSettings;
import stones.web.common.remote.KeySets;
import stones.web.db.Database;
import stones.web.http.Routes;
import stones.web.http.server.Authenticator;

/** Builds the services and routes for accounts and signing in. */
public final class AccountWiring {
    public final CredentialService credentials;
    public final SignInService signIns;
    public final AccountService accounts;
    public final OidcIdentityService campusIdentities;
    public final Authenticator authenticator;
    public final MailService mail;
    public final Optional<MailSendingService> mailSender;
    private final AddressService addresses;
    private final Database database;
    private final Clock clock;

    public AccountWiring(
            Database database,
            AccountService.LinkAuthority staff,
            AddressService.Rosters rosters,
            Optional<MailServer> smtp,
            Clock clock) {
        this.database = database;
        this.clock = clock;
        Passwords passwords = new Passwords();
        credentials = new CredentialService(database, clock);
        signIns = new SignInService(database, passwords, clock);
        addresses = new AddressService(database, rosters, clock);
        accounts = new AccountService(database, signIns, passwords, staff, addresses, clock);
        mail = new MailService(database, signIns, smtp.isPresent(), clock);
        mailSender = smtp.map(server -> new MailSendingService(database, addresses, server, clock));
        campusIdentities = new OidcIdentityService(database);
        authenticator = new SignInCookies(credentials);
    }

    public void register(Routes routes, Optional<OidcSettings> campus, KeySets keySets) {
        new SignInRoutes(signIns, accounts, credentials, campus.isPresent(), mail.isOn()).register(routes);
        campus.map(settings -> new OidcService(database, new OidcProvider(settings, keySets), signIns, clock))
                .ifPresent(service -> new OidcRoutes(service).register(routes));
        new OwnAccountRoutes(signIns, credentials, mail.isOn()).register(routes);
        new PeopleRoutes(accounts, mail.isOn()).register(routes);
        new MailRoutes(mail, addresses).register(routes);
    }
}
