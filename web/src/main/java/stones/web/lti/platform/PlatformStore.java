package stones.web.lti.platform;

import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import stones.web.common.Refusal;
import stones.web.db.LockScope;

/** The SQL for platforms. */
public final class PlatformStore {
    /** What depends on a platform. */
    record Use(long courses, long people) {}

    /** It also has the judge's signing keys. */
    static final LockScope SCOPE = LockScope.EVERYTHING.part("platforms");

    private PlatformStore() {}

    static List<Platform> all(Handle db) {
        return db.select("select * from lti_platform order by id")
                .map(PlatformStore::platform)
                .list();
    }

    public static Platform get(Handle db, long id) {
        return db.select("select * from lti_platform where id = ?", id)
                .map(PlatformStore::platform)
                .findOne()
                .orElseThrow(() -> Refusal.notFound("LMS with the id " + id));
    }

    /** Returns the id. */
    static long save(Handle db, Platform platform) {
        SCOPE.requireHeld(db);
        String insert = """
                insert into lti_platform (name, issuer, client_id, token_audience, deployment_ids, authorization_url, token_url, jwks_url, sites, origins)
                values (:name, :issuer, :clientId, :tokenAudience, :deployments, :authorization, :token, :jwks, :extra, :own) returning id""";
        String update = """
                update lti_platform set name = :name, issuer = :issuer, client_id = :clientId, token_audience = :tokenAudience,
                    deployment_ids = :deployments, authorization_url = :authorization, token_url = :token, jwks_url = :jwks,
                    sites = :extra, origins = :own
                where id = :id returning id""";
        return db.createQuery(platform.id() == 0 ? insert : update)
                .bindMethods(platform)
                .bind("deployments", String.join(" ", platform.deploymentIds()))
                .bind("authorization", platform.authorizationUrl().toString())
                .bind("token", platform.tokenUrl().toString())
                .bind("jwks", platform.jwksUrl().toString())
                .bind("extra", String.join(" ", platform.sites()))
                .bind("own", String.join(" ", platform.origins()))
                .mapTo(Long.class)
                .findOne()
                .orElseThrow(() -> Refusal.notFound("such LMS any more"));
    }

    static boolean hidesResults(Handle db, long id) {
        return db.select("select exists (select 1 from lti_platform where id = ? and hides_results)", id)
                .mapTo(Boolean.class)
                .one();
    }

    public static void setHidesResults(Handle db, long id, boolean hidden) {
        db.execute("update lti_platform set hides_results = ? where id = ?", hidden, id);
    }

    static Use use(Handle db, long id) {
        String sql = """
                select (select count(*) from lti_course where platform_id = ?) as courses,
                    (select count(*) from lti_identity where platform_id = ?) as people""";
        return db.select(sql, id, id).mapTo(Use.class).one();
    }

    static void delete(Handle db, long id) {
        db.execute("delete from lti_platform where id = ?", id);
    }

    private static Platform platform(ResultSet row, StatementContext context) throws SQLException {
        return new Platform(
                row.getLong("id"),
                row.getString("name"),
                row.getString("issuer"),
                row.getString("client_id"),
                words(row.getString("deployment_ids")),
                URI.create(row.getString("authorization_url")),
                URI.create(row.getString("token_url")),
                URI.create(row.getString("jwks_url")),
                row.getString("token_audience"),
                words(row.getString("sites")));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }
}
