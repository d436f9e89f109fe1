package stones.web.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import stones.grader.cli.ExitCode;
import stones.grader.cli.Terminal;
import stones.web.Demo;
import stones.web.Services;
import stones.web.http.Caller;
import stones.web.http.HttpServer;
import stones.web.http.Routes;
import stones.web.store.Database;

@Command(
        description = "Starts the judge. Until there is an admin, it prints a one-time link that creates one.",
        footer = {
            "",
            "Examples:",
            "  stones serve",
            "  stones serve --demo",
            "  stones serve --port 9000 --host 0.0.0.0 --data /var/lib/stones"
        })
final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--port", paramLabel = "PORT", description = "Default: 8080. 0 takes any free port.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "Default: 127.0.0.1, which only this machine can reach.")
    private String host = "127.0.0.1";

    @Option(
            names = "--demo",
            description =
                    "Start a throw-away course with invented students, and print links to enter it. The data folder is not touched.")
    private boolean demo;

    @Mixin
    private DataOption data = new DataOption();

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        HttpServer server = demo ? serveDemo() : serve();
        terminal.out().flush();
        server.join();
        return ExitCode.DONE;
    }

    private HttpServer serve() throws IOException {
        Services services = data.open();
        Runtime.getRuntime().addShutdownHook(new Thread(services::close));
        HttpServer server = start(services, services.routes());
        Optional<String> setup = services.links.setup();
        if (setup.isPresent()) {
            terminal.print("Create the admin with this one-time link: " + server.address() + setup.get());
        }
        return server;
    }

    private HttpServer serveDemo() throws IOException {
        Path folder = Files.createTempDirectory("stones-demo");
        // Deleted in the reverse order, once the database is closed.
        Stream.of(folder, folder.resolve(Database.FILE_NAME))
                .forEach(path -> path.toFile().deleteOnExit());
        Demo course = new Demo(folder);
        Runtime.getRuntime().addShutdownHook(new Thread(course.services()::close));
        HttpServer server = start(course.services(), course.routes());
        for (Map.Entry<String, Caller> entrance : course.entrances().entrySet()) {
            terminal.print("Enter as " + (entrance.getValue().admin() ? "the instructor: " : "a student: ")
                    + server.address() + entrance.getKey());
        }
        return server;
    }

    private HttpServer start(Services services, Routes routes) throws IOException {
        HttpServer server = services.serve(host, port, routes);
        terminal.print("Stones Judge is at " + server.address());
        return server;
    }
}
