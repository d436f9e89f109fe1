package stones.web.lti.link;

/** A course in an LMS, which LTI calls a context. Only a launch tells its title and its services' URLs, so they may be empty. */
public record LmsCourse(long platformId, String contextId, String title, String columnsUrl, String membersUrl) {}
