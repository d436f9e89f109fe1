package stones.web.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Settings from environment variables. They are read as they are: picocli's defaults would expand a $ in a password. */
final class Environment {
    private Environment() {}

    static Optional<String> get(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(String::strip).filter(value -> !value.isEmpty());
    }

    static String setting(@Nullable String flag, String variable, String usual) {
        return flag != null ? flag : get(variable).orElse(usual);
    }
}
