package stones.web.http;

import java.util.Optional;

/**
 * What every template is given.
 *
 * @param error why the form on this page was just refused, or empty
 * @param posted what that form held
 */
public record Page(Optional<Caller> caller, String path, String csrf, String notice, String error, Fields posted) {
    /** What was typed into a refused form, or else the field's usual value. */
    public String value(String name, Object usual) {
        return !error.isEmpty() && posted.has(name) ? posted.raw(name) : String.valueOf(usual);
    }

    public String value(String name) {
        return value(name, "");
    }

    public boolean isStaff() {
        return caller.filter(Caller::staff).isPresent();
    }

    public boolean isAdmin() {
        return caller.filter(Caller::admin).isPresent();
    }
}
