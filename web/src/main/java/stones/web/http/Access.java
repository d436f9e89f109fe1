package stones.web.http;

import java.util.Optional;

/** Who may reach a route at all. A course's own roles are checked by its services. */
public enum Access {
    /** Anyone, and it changes nothing, so its forms need no guard against forgery. */
    PUBLIC,
    ANYONE,
    SIGNED_IN,
    STAFF,
    ADMIN;

    void admit(Optional<Caller> caller) {
        if (this == PUBLIC || this == ANYONE) {
            return;
        }
        if (caller.isEmpty()) {
            throw new Refusal(401, "This needs a valid API token, in the header Authorization: Bearer TOKEN.");
        }
        if ((this == STAFF && !caller.get().staff())
                || (this == ADMIN && !caller.get().admin())) {
            throw Refusal.forbidden(
                    this == STAFF ? "Only instructors and admins can do this." : "Only admins can do this.");
        }
    }
}
