package stones.web.roster;

/** A course's join link, with how many may come in by it and how many of those are in the course now. */
public record JoinLink(String secret, int cap, int guests) {
    public String path() {
        return "/join/" + secret;
    }
}
