package stones.web.remote;

import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Resource;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Other servers' public keys. Nimbus keeps them for five minutes, and loads them again for an unknown key id, up to twice in 30 s. */
public final class KeySets {
    private final Map<URI, JWKSource<SecurityContext>> sources = new ConcurrentHashMap<>();

    public JWKSource<SecurityContext> at(URI url) {
        return sources.computeIfAbsent(url, KeySets::open);
    }

    private static JWKSource<SecurityContext> open(URI url) {
        try {
            return JWKSourceBuilder.create(
                            url.toURL(),
                            same -> new Resource(
                                    RemoteClient.send(HttpRequest.newBuilder(url))
                                            .requireSuccess()
                                            .body(),
                                    null))
                    .refreshAheadCache(false)
                    .build();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
