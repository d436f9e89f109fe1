package stones.web.roster.people;

import gg.jte.generated.precompiled.roster.people.JteDeletePersonGenerated;
import gg.jte.generated.precompiled.roster.people.JtePersonGenerated;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.web.account.Account;
import stones.web.account.Logins;
import stones.web.common.Caller;
import stones.web.http.Access;
import stones.web.http.ConfirmView;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The admin's page for one account, and its API twins. */
public record PersonRoutes(PersonService people, PersonExportService exports) {
    public record PersonView(Account account) {
        public Map<String, String> values() {
            return Map.of(
                    "login",
                    account.login(),
                    "name",
                    account.name(),
                    "admin",
                    String.valueOf(account.admin()),
                    "disabled",
                    String.valueOf(account.disabled()));
        }
    }

    public record DeletionView(Account account, List<String> warnings) {}

    public void register(Routes routes) {
        routes.form("/people/{login}", Access.ADMIN, this::page, this::change);
        routes.get("/people/{login}/export", Access.ADMIN, this::export);
        routes.get("/people/{login}/delete", Access.ADMIN, this::deletionPage);
        routes.post("/people/{login}/delete", Access.ADMIN, this::delete).postedFrom(this::deletionPage);

        routes.put("/api/v1/people/{login}", Access.ADMIN, this::change);
        routes.get("/api/v1/people/{login}/export", Access.ADMIN, this::export);
        routes.delete("/api/v1/people/{login}", Access.ADMIN, this::delete);
    }

    private Reply page(Request request, Caller admin) {
        return Reply.page(JtePersonGenerated::render, new PersonView(people.get(request.path("login"))));
    }

    private Reply change(Request request, Caller admin) {
        Fields fields = request.fields("login", "name", "admin", "disabled")
                .editsTo(() -> new PersonView(people.get(request.path("login"))).values());
        Optional<String> name = fields.ifSent("name").map(sent -> fields.line("name", 200));
        PersonService.Change change = new PersonService.Change(
                fields.ifSent("login"),
                name,
                fields.optional("admin").map(sent -> fields.flag("admin")),
                fields.optional("disabled").map(sent -> fields.flag("disabled")));
        String login = request.path("login");
        if (request.isApi()) {
            return Reply.json(people.change(admin, login, change, request.isDryRun()));
        }
        List<String> warnings =
                request.isDryRun() ? people.change(admin, login, change, true).warnings() : List.of();
        if (!warnings.isEmpty()) {
            return new ConfirmView("Change the account " + login, warnings, request.form(), "/people").asPage();
        }
        PersonService.Changed changed = people.change(admin, login, change, false);
        boolean steppedDown = admin.login().equals(Logins.normalize(login)) && !changed.admin();
        return Reply.redirect(steppedDown ? "/courses" : "/people")
                .notice("The account " + changed.login() + " is saved.");
    }

    private Reply export(Request request, Caller admin) {
        Account account = people.get(request.path("login"));
        return Reply.zip(account.login() + "-data", out -> exports.writeZip(admin, account, request.permit(), out));
    }

    private Reply deletionPage(Request request, Caller admin) {
        Account account = people.get(request.path("login"));
        return Reply.page(
                JteDeletePersonGenerated::render,
                new DeletionView(
                        account, people.previewDeletion(admin, account.login()).warnings()));
    }

    private Reply delete(Request request, Caller admin) {
        String login = request.path("login");
        if (request.isApi()) {
            return Reply.json(
                    request.isDryRun()
                            ? people.previewDeletion(admin, login)
                            : people.delete(admin, login, request.query().text("confirm")));
        }
        people.delete(admin, login, request.form().text("confirm"));
        return Reply.redirect(admin.login().equals(Logins.normalize(login)) ? "/" : "/people")
                .notice("The account is deleted.");
    }
}
