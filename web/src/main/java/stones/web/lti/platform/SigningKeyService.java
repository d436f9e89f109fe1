package stones.web.lti.platform;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.web.common.Secrets;
import stones.web.db.Database;

/** Signs our messages to platforms. The first key is made when it is first needed. */
public record SigningKeyService(Database database, Clock clock) {
    /** Moodle refuses a token that seems to come from even five seconds in the future. */
    private static final Duration BACKDATING = Duration.ofSeconds(30);

    private static final Duration LIFETIME = Duration.ofMinutes(5);

    /** Adds the times and a unique id to the claims, and returns the token. */
    public String sign(JWTClaimsSet.Builder claims) {
        RSAKey key = keys().get(0);
        Instant now = clock.instant();
        claims.issueTime(Date.from(now.minus(BACKDATING)))
                .expirationTime(Date.from(now.plus(LIFETIME)))
                .jwtID(Secrets.newSecret());
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .type(JOSEObjectType.JWT)
                        .keyID(key.getKeyID())
                        .build(),
                claims.build());
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    Map<String, Object> publicKeys() {
        return new JWKSet(List.copyOf(keys())).toJSONObject(true);
    }

    Optional<Instant> lastRotation() {
        return database.read(SigningKeyStore::newestFirst).stream().findFirst().map(SigningKeyStore.Row::createdAt);
    }

    /** The previous key stays published, for the tokens that are on their way. */
    void rotate() {
        String key = newKey();
        database.update(PlatformStore.SCOPE, db -> SigningKeyStore.add(db, key, clock.instant()));
    }

    private List<RSAKey> keys() {
        List<SigningKeyStore.Row> rows = database.read(SigningKeyStore::newestFirst);
        if (rows.isEmpty()) {
            String key = newKey();
            rows = database.write(PlatformStore.SCOPE, db -> {
                if (SigningKeyStore.newestFirst(db).isEmpty()) {
                    SigningKeyStore.add(db, key, clock.instant());
                }
                return SigningKeyStore.newestFirst(db);
            });
        }
        return rows.stream().map(SigningKeyService::parse).toList();
    }

    private static RSAKey parse(SigningKeyStore.Row row) {
        try {
            return RSAKey.parse(row.jwk());
        } catch (ParseException e) {
            throw new IllegalStateException("A stored signing key cannot be read", e);
        }
    }

    private static String newKey() {
        try {
            return new RSAKeyGenerator(2048)
                    .keyUse(KeyUse.SIGNATURE)
                    .algorithm(JWSAlgorithm.RS256)
                    .keyIDFromThumbprint(true)
                    .generate()
                    .toJSONString();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }
}
