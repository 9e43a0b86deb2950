#include "../io.h"

static unsigned char *grid;

static int fill(int row, int col, int old, int new) {
    if (row < 0 || col < 0 || row >= 256 || col >= 256) return 0;
    if (grid[row * 256 + col] != old) return 0;
    grid[row * 256 + col] = new;
    int painted = 1;
    painted += fill(row, col + 1, old, new);
    painted += fill(row, col - 1, old, new);
    painted += fill(row + 1, col, old, new);
    return painted + fill(row - 1, col, old, new);
}

int main(void) {
    int rounds = read_int(), painted = 0;
    grid = allocate(65536);
    unsigned seed = 12345;
    for (int i = 0; i < 65536; i++) {
        seed = seed * 1103515245 + 12345;
        if (seed >> 28 == 0) grid[i] = 255;
    }
    grid[0] = 0;
    do painted += fill(0, 0, grid[0], grid[0] ^ 1);
    while (--rounds > 0);
    print_line(painted);
    flush();
}
