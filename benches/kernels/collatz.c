#include "../io.h"

static int steps(int n, int count);

static int halve(int n, int count) { return steps(n >> 1, count + 1); }

static int triple(int n, int count) { return halve(3 * n + 1, count + 1); }

static int steps(int n, int count) {
    if (n == 1) return count;
    if (n & 1) return triple(n, count);
    return halve(n, count);
}

int main(void) {
    int next = 1, total = 0;
    for (int left = read_int(); left != 0; left--) {
        total += steps(next, 0);
        if (++next > 100000) next = 1;
    }
    print_line(total);
    flush();
}
