package stones.web.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import stones.grader.cli.ExitCode;
import stones.grader.cli.Terminal;
import stones.web.Services;
import stones.web.http.HttpServer;

@Command(
        description = "Starts the judge. Until there is an admin, it prints a one-time link that creates one.",
        footer = {"", "Examples:", "  stones serve", "  stones serve --port 9000 --host 0.0.0.0 --data /var/lib/stones"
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

    @Mixin
    private DataOption data = new DataOption();

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Services services = data.open();
        Runtime.getRuntime().addShutdownHook(new Thread(services::close));
        HttpServer server = services.serve(host, port, services.routes());
        terminal.print("Stones Judge is at " + server.address());
        Optional<String> setup = services.links.setup();
        if (setup.isPresent()) {
            terminal.print("Create the admin with this one-time link: " + server.address() + setup.get());
        }
        terminal.out().flush();
        server.join();
        return ExitCode.DONE;
    }
}
