// Accepts (exit 42) only an input that is exactly as the statement describes it, to the byte.
#include <cstdio>
#include <cstdlib>

static void require(bool condition, const char *what) {
    if (!condition) {
        std::fprintf(stderr, "Expected %s.\n", what);
        std::exit(43);
    }
}

static long long number(long long least, long long most, char after) {
    long long value = 0;
    int digits = 0;
    int c;
    while ((c = std::getchar()) >= '0' && c <= '9') {
        require(digits == 0 || value > 0, "no leading zero");
        value = value * 10 + (c - '0');
        digits++;
        require(value <= most, "a smaller number");
    }
    require(digits > 0 && value >= least, "a number within its bounds");
    require(c == after, after == ' ' ? "one space" : "a line end");
    return value;
}

int main() {
    long long rows = number(1, @rows@, ' ');
    long long columns = number(1, @columns@, '\n');
    long long cells = rows * columns;
    require(cells <= @cells@, "fewer cells");
    long long stones = 0;
    for (long long cell = 0; cell < cells; cell++) {
        stones += number(0, cells, (cell + 1) % columns == 0 ? '\n' : ' ');
    }
    require(stones == cells, "as many stones as cells");
    require(std::getchar() == EOF, "the end of the file");
    return 42;
}
