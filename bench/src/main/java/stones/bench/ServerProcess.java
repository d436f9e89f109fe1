package stones.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** A server that runs in its own process on loopback, with methods that send it requests. */
final class ServerProcess implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    /** The CPU time is the whole server's, for each request. */
    record Load(double perSecond, double p99Millis, double cpuMicros) {
        static Load median(List<Load> loads) {
            return new Load(
                    Programs.median(loads.stream().map(Load::perSecond).toList()),
                    Programs.median(loads.stream().map(Load::p99Millis).toList()),
                    Programs.median(loads.stream().map(Load::cpuMicros).toList()));
        }
    }

    private final Process process;
    private final String address;

    ServerProcess(ProcessBuilder program) throws IOException {
        process = program.start();
        address = requireNonNull(process.inputReader().readLine(), "the server did not start")
                .replaceAll(".* ", "");
    }

    /** The judge, in the heap that its limits are made for. */
    static ServerProcess judge(String database) throws IOException {
        return judge("./stones", database);
    }

    static ServerProcess withWorkers(String database, int workers) throws IOException {
        return judge("./stones", database + " --workers " + workers);
    }

    static ServerProcess release(String database) throws IOException {
        return judge("bench/target/1.1.0/stones", database);
    }

    private static ServerProcess judge(String launcher, String database) throws IOException {
        ProcessBuilder program = Programs.of(launcher + " serve --port 0 --db " + database);
        program.environment().put("JDK_JAVA_OPTIONS", "-Xmx256m");
        return new ServerProcess(program);
    }

    /** Posts to the API as the admin. Single quotes in the body stand for double ones. */
    void post(String path, String body) throws IOException, InterruptedException {
        send("POST", "/api/v1" + path, "admin", body.replace('\'', '"'));
    }

    /** Returns the milliseconds taken. */
    double send(String method, String path, String secret, String body) throws IOException, InterruptedException {
        long start = System.nanoTime();
        fetch(method, path, secret, body);
        return (System.nanoTime() - start) / 1e6;
    }

    /** Returns the reply's body. The secret is sent both as an API token and as a sign-in cookie. */
    String fetch(String method, String path, String secret, String body) throws IOException, InterruptedException {
        return fetch(method, path, secret, body, "text/plain");
    }

    private String fetch(String method, String path, String secret, String body, String type) throws IOException, InterruptedException {
        HttpResponse<String> response = HTTP.send(
                HttpRequest.newBuilder(URI.create(address + path))
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .header("Content-Type", type).header("Authorization", "Bearer " + secret)
                        .header("Cookie", "stones_sign_in=in-" + secret)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 300) {
            throw new IllegalStateException(path + ": " + response.statusCode() + " " + response.body());
        }
        return response.body();
    }

    /** Posts one file to the API, and returns the reply's body. */
    String upload(String path, String token, String fileName, String text) throws IOException, InterruptedException {
        String body = "--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + fileName + "\"\r\n\r\n" + text + "\r\n--edge--\r\n";
        return fetch("POST", path, token, body, "multipart/form-data; boundary=edge");
    }

    /** Confirms a page's form as the admin. */
    void submitForm(String path, String fields) throws IOException, InterruptedException {
        HttpResponse<String> response = HTTP.send(
                HttpRequest.newBuilder(URI.create(address + path))
                        .POST(HttpRequest.BodyPublishers.ofString(fields))
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .header("Cookie", "stones_sign_in=in-admin")
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 303) {
            throw new IllegalStateException(path + ": " + response.statusCode());
        }
    }

    /** Sends the requests in a file over and over, for some seconds. Any failed request fails the benchmark. */
    Load load(Path requests, int connections, int seconds) throws IOException, InterruptedException {
        Duration cpuBefore = cpu();
        String output = Programs.output(
                        Programs.of("wrk -t1 -c" + connections + " -d" + seconds
                                + " --timeout 10 -s bench/src/main/resources/rush.lua " + address + " -- " + requests),
                        seconds + 30)
                .orElseThrow();
        double[] result = Arrays.stream(output.replaceAll("(?s).*RESULT ", "").split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (result[3] > 0) {
            throw new IllegalStateException("some requests failed: " + output);
        }
        return new Load(result[0] / result[1], result[2], cpu().minus(cpuBefore).toNanos() / 1e3 / result[0]);
    }

    private Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
