#include "../io.h"

static int tak(int x, int y, int z) {
    if (y >= x) return z;
    return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y));
}

int main(void) {
    int n = read_int();
    print_line(tak(3 * n + 1, 2 * n, n));
    flush();
}
