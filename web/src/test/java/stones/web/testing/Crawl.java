package stones.web.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Every page and download that someone can reach by links. */
public final class Crawl {
    private static final Pattern LINK = Pattern.compile(" href=\"(/[^\"]*)");

    private Crawl() {}

    /** The bundled suites' cases are many and alike, and the packages for other judges need the finished jar. */
    public static List<Client.Response> from(Client client, String start) {
        List<String> paths = new ArrayList<>(List.of(start));
        List<Client.Response> replies = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            Client.Response reply = client.get(paths.get(i)).expect(200);
            replies.add(reply);
            LINK.matcher(isPage(reply) ? reply.text() : "")
                    .results()
                    .map(link -> link.group(1)
                            .replace("&#39;", "'")
                            .replace("&amp;", "&")
                            .replaceAll("#.*", ""))
                    .filter(path -> !paths.contains(path)
                            && !path.matches(".*(@\\w+/(?!one-spare).*|format=(icpc|gradescope|dmoj|prairielearn).*)"))
                    .forEach(paths::add);
        }
        return replies;
    }

    public static boolean isPage(Client.Response reply) {
        return reply.header("Content-Type").startsWith("text/html");
    }
}
