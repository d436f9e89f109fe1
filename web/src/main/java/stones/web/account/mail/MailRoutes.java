package stones.web.account.mail;

import gg.jte.generated.precompiled.account.mail.JteAddressGenerated;
import gg.jte.generated.precompiled.account.mail.JteFailedGenerated;
import gg.jte.generated.precompiled.account.mail.JteForgotPasswordGenerated;
import java.util.List;
import java.util.Optional;
import stones.web.account.AddressService;
import stones.web.account.Credential;
import stones.web.common.Caller;
import stones.web.http.Access;
import stones.web.http.ConfirmView;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** A forgotten password, the address to which its link goes, and the admin's list of mail that failed. */
public record MailRoutes(MailService mail, AddressService addresses) {
    private static final String FORGOT = "/forgot-password";
    private static final String ADDRESS = "/account/address";

    public record ForgotView(boolean hasAsked) {}

    public record AddressView(Optional<Credential> confirmed) {}

    public record FailedView(List<FailedMail> failed, long waiting) {}

    public void register(Routes routes) {
        routes.form(FORGOT, Access.ANYONE, this::forgotPage, this::askForReset);
        routes.form(ADDRESS, Access.SIGNED_IN, this::addressPage, this::askToConfirm);
        routes.form(ADDRESS + "/{secret}", Access.SIGNED_IN, this::confirmationPage, this::confirm);
        routes.get("/mail", Access.ADMIN, this::failedPage);
    }

    private Reply forgotPage(Request request, Optional<Caller> caller) {
        mail.requireOn();
        return Reply.page(
                JteForgotPasswordGenerated::render,
                new ForgotView(request.query().flag("asked")));
    }

    private Reply askForReset(Request request, Optional<Caller> caller) {
        mail.askForReset(request.form().line("login", 200), request.clientAddress());
        return Reply.redirect(FORGOT + "?asked=true");
    }

    private Reply addressPage(Request request, Caller caller) {
        mail.requireOn();
        return Reply.page(JteAddressGenerated::render, new AddressView(addresses.confirmed(caller)));
    }

    private Reply askToConfirm(Request request, Caller caller) {
        Fields form = request.form();
        mail.askToConfirm(caller, form.line("address", 300), form.raw("current"), request.clientAddress());
        return Reply.redirect(ADDRESS).notice("A mail is on its way. Open its link to confirm the address.");
    }

    private Reply confirmationPage(Request request, Caller caller) {
        String effect = "Whoever reads the mail of " + addresses.addressToConfirm(caller, request.path("secret"))
                + " will be able to set a new password for " + caller.login() + ".";
        return new ConfirmView("Confirm your address", List.of(effect), new Fields(), "/account").asPage();
    }

    private Reply confirm(Request request, Caller caller) {
        addresses.confirm(caller, request.path("secret"));
        return Reply.redirect(ADDRESS).notice("Your address is confirmed.");
    }

    private Reply failedPage(Request request, Caller admin) {
        return Reply.page(JteFailedGenerated::render, new FailedView(mail.failed(), mail.waiting()));
    }
}
