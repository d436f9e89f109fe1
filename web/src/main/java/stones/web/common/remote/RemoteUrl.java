package stones.web.common.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import stones.testcases.Words;
import stones.web.common.Refusal;

/** The URLs that the judge may call, or send a browser to. */
public final class RemoteUrl {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");

    private RemoteUrl() {}

    /** Takes HTTPS, and plain HTTP only on loopback. A refusal starts with the label. */
    public static URI parse(String label, String text) {
        try {
            URI url = new URI(text);
            if (url.getHost() != null
                    && url.getUserInfo() == null
                    && url.getFragment() == null
                    && url.getPort() <= 65_535
                    && ("https".equals(url.getScheme()) || ("http".equals(url.getScheme()) && isLoopback(url)))) {
                return url;
            }
        } catch (URISyntaxException e) {
            // It is refused below, like any other text that is no such URL.
        }
        throw Refusal.invalid(label + " must be a URL that starts with https://, not " + Words.quote(text)
                + ". Plain HTTP is taken only for localhost.");
    }

    public static boolean isLoopback(URI url) {
        return LOOPBACK.matcher(url.getHost()).matches();
    }

    /** Such as {@code https://lms.example.edu}. */
    public static String origin(URI url) {
        boolean usualPort =
                url.getPort() == -1 || url.getPort() == (url.getScheme().equals("https") ? 443 : 80);
        return url.getScheme() + "://" + url.getHost().toLowerCase(Locale.ROOT)
                + (usualPort ? "" : ":" + url.getPort());
    }

    public static String withQuery(String url, Map<String, String> parameters) {
        return url + (url.contains("?") ? "&" : "?") + encode(parameters);
    }

    /** As a query or a form holds them. */
    public static String encode(Map<String, String> parameters) {
        return new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue(), UTF_8))
                        .collect(Collectors.joining("&"));
    }
}
