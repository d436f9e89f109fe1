package stones.web.http;

import java.util.Optional;
import stones.web.common.Caller;

/**
 * What every template is given beside its view.
 *
 * @param prefix the path under which a proxy serves the judge, or empty
 * @param error why the form on this page was just refused, or empty
 * @param typed what that form held
 */
public record Page(
        Optional<Caller> caller,
        String prefix,
        String formToken,
        String notice,
        String error,
        Fields typed,
        boolean framed) {

    /** The link to a path of ours. Every link in a template goes through here. */
    public String url(String to) {
        return prefix + to;
    }

    /** What was typed into a refused form, or else the field's usual value. */
    public String value(String name, Object usual) {
        return typed.has(name) ? typed.raw(name) : String.valueOf(usual);
    }

    public String value(String name) {
        return value(name, "");
    }

    /** For one of several forms that have the same fields. It shows what was typed only if it is the one that was sent. */
    public Page forFormWith(String name, String value) {
        return typed.raw(name).equals(value)
                ? this
                : new Page(caller, prefix, formToken, notice, "", new Fields(), framed);
    }

    public boolean isInstructorOrAdmin() {
        return caller.filter(Caller::isInstructorOrAdmin).isPresent();
    }

    public boolean isAdmin() {
        return caller.filter(Caller::admin).isPresent();
    }
}
