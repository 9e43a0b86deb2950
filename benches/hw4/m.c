// The twin of hw4's M: `m N` prints the trace, and `M(N) = ...` on stderr as mipsjit does.
// With -DQUIET there is no trace.
#include <stdio.h>

#include "../io.h"

static inline void trace(const char *label, int n) {
#ifndef QUIET
    print_string(label);
    print_int(n);
    print_string("\n");
#endif
}

static int M(int n);

static int F(int n) {
    trace("F: ", n);
    if (n == 0) return 1;
    return n - M(F(n - 1));
}

static int M(int n) {
    trace("M: ", n);
    if (n == 0) return 0;
    return n - F(M(n - 1));
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    int n = atoi(argv[1]), result = M(n);
    flush();
    fprintf(stderr, "M(%d) = %d\n", n, result);
}
