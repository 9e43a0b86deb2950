#include "../io.h"

static int fib(int n) {
    if (n <= 1) return n;
    return fib(n - 1) + fib(n - 2);
}

static int choose(int n, int k) {
    if (k == 0 || n == k) return 1;
    return choose(n - 1, k) + choose(n - 1, k - 1);
}

static int ack(int m, int n) {
    if (m == 0) return n + 1;
    if (n == 0) return ack(m - 1, 1);
    return ack(m - 1, ack(m, n - 1));
}

int main(void) {
    int n = read_int();
    print_line(fib(n));
    print_line(choose(n - 12, (n - 12) / 2));
    print_line(ack(3, n / 4));
    flush();
}
