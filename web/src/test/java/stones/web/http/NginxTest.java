package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stones.web.testing.CourseTestBase;
import stones.web.testing.TestJudge;

/** The judge behind a real nginx with {@code deploy/nginx.conf}, in which only ports and paths are changed. */
@Timeout(90)
class NginxTest extends CourseTestBase {
    private static final Path PROGRAM = Path.of("/usr/sbin/nginx");
    private static final String HOST = "judge.example.edu";
    private static final String SITE = "https://" + HOST;
    private static final String HSTS = "Strict-Transport-Security: max-age=31536000";

    @TempDir
    Path folder;

    private Process nginx;
    private int plainPort;
    private int securePort;

    @AfterEach
    void stopNginx() throws InterruptedException {
        if (nginx != null) {
            nginx.destroyForcibly().waitFor();
        }
    }

    @Test
    void peopleSignInAndSubmitOverHttps() throws Exception {
        Assumptions.assumeTrue(Files.exists(PROGRAM) || System.getenv("CI") != null, "nginx is not installed.");
        assign("");
        judge.signedIn("ada");
        judge.restartBehindProxy(SITE, "127.0.0.1");
        startNginx();

        assertThat(curl("http://" + HOST + "/courses?a=b"))
                .startsWith("HTTP/1.1 308")
                .contains("Location: " + SITE + "/courses?a=b");
        assertThat(curl(SITE + "/activate/private-link"))
                .startsWith("HTTP/1.1 404")
                .contains(HSTS);
        String form = curl(SITE + "/sign-in");
        assertThat(form).startsWith("HTTP/1.1 200").contains(HSTS);
        String fields = "login=ada&password=" + TestJudge.PASSWORD.replace(' ', '+') + "&csrf="
                + form.replaceAll("(?s).*name=\"csrf\" value=\"(\\w+).*", "$1");
        assertThat(curl(
                        SITE + "/sign-in",
                        "-d",
                        fields,
                        "-H",
                        "Origin: " + SITE,
                        "-H",
                        "X-Forwarded-For: 192.0.2.7",
                        "--interface",
                        "127.0.0.2"))
                .startsWith("HTTP/1.1 303")
                .containsPattern("stones_sign_in=.*Secure");
        assertThat(curl(SITE + "/account"))
                .contains("<h1>ada</h1>", "127.0.0.2")
                .doesNotContain("192.0.2.7");

        // Unless it is told otherwise, nginx takes only 1 MiB.
        Files.writeString(folder.resolve("answer"), " ".repeat(2 << 20) + "3");
        assertThat(curl(
                        SITE + HW + "/cases/a/submissions",
                        "--data-binary",
                        "@answer",
                        "-H",
                        "Content-Type: text/plain",
                        "-H",
                        "Authorization: Bearer " + ada.token))
                .contains("HTTP/1.1 201");
        assertThat(folder.resolve("access.log")).isEmptyFile();
        assertThat(folder.resolve("error.log")).content().doesNotContain("private-link");
    }

    private void startNginx() throws IOException {
        run(List.of(("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=" + HOST
                        + " -keyout " + HOST + ".key -out " + HOST + ".pem")
                .split(" ")));
        try (ServerSocket one = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ServerSocket two = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            plainPort = one.getLocalPort();
            securePort = two.getLocalPort();
        }
        String site = Files.readString(Path.of("../deploy/nginx.conf"));
        for (Map.Entry<String, String> change : Map.of(
                        "listen 80;", "listen 127.0.0.1:" + plainPort + ";",
                        "listen 443", "listen 127.0.0.1:" + securePort,
                        "listen \\[.*", "",
                        "http://127.0.0.1:8080;", judge.address() + ";",
                        "/etc/ssl/\\w+|/var/log/nginx", folder.toString())
                .entrySet()) {
            assertThat(site).containsPattern(change.getKey());
            site = site.replaceAll(change.getKey(), change.getValue());
        }
        Path settings = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; events {}
                http {
                    access_log access.log; client_body_temp_path body; proxy_temp_path proxy;
                    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
                    %s
                }""".formatted(site));
        nginx = new ProcessBuilder(
                        PROGRAM.toString(), "-e", "stderr", "-p", folder.toString(), "-c", settings.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
        // It writes this file once it listens.
        await(() -> Files.exists(folder.resolve("nginx.pid")) || !nginx.isAlive());
        assertThat(nginx.isAlive())
                .as(Files.readString(folder.resolve("output")))
                .isTrue();
    }

    /** Returns the headers and the body. Unlike Java's client, curl can be told where a host name leads. */
    private String curl(String... args) throws IOException {
        String flags =
                "curl -q -sSi --noproxy * -b cookies -c cookies --cacert %s.pem --connect-to :80:127.0.0.1:%d --connect-to :443:127.0.0.1:%d"
                        .formatted(HOST, plainPort, securePort);
        return run(Stream.concat(Stream.of(flags.split(" ")), Stream.of(args)).toList());
    }

    private String run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
