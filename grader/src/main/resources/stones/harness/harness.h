// Calls a user's C++ function. Harness.java describes the messages.
#include <bits/stdc++.h>

namespace stones_harness {

// Writes a number, or any nesting of containers, pairs and tuples of numbers.
template <class T> void write(std::ostream &out, const T &value) {
    const char *separator = "";
    auto element = [&](const auto &each) {
        write(out << separator, each);
        separator = ",";
    };
    if constexpr (std::is_arithmetic_v<T>) {
        out << value;
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        for (char c : std::string(value)) out << (c == '\n' ? ';' : c);
    } else if constexpr (requires { std::begin(value); }) {
        out << '[';
        for (const auto &each : value) element(each);
        out << ']';
    } else {
        out << '[';
        std::apply([&](const auto &...each) { (element(each), ...); }, value);
        out << ']';
    }
}

inline void say(const std::string &message) {
    std::cout.flush();
    std::printf("\n\036stones %s\n", message.c_str());
    std::fflush(stdout);
}

// Reads a line like [[2,0],[1,1]]. The grid is empty at the end of the input.
inline std::vector<std::vector<int>> read() {
    std::vector<std::vector<int>> grid;
    for (int c = std::getchar(), depth = 0, stones; c != '\n' && c != EOF; c = std::getchar()) {
        depth += (c == '[') - (c == ']');
        if (c == '[' && depth == 2) grid.emplace_back();
        if (depth == 2 && std::scanf("%d", &stones) == 1) grid.back().push_back(stones);
    }
    return grid;
}

template <class Function> void serve(Function function) {
    say("ready");
    for (auto grid = read(); !grid.empty(); grid = read()) {
        std::ostringstream text;
        write(text, function(grid));
        say("returned " + text.str());
    }
}

}

using namespace std;
