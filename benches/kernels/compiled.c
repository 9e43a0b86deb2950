#include "../io.h"

static int n, queens[16];

static int safe(int row, int col) {
    for (int i = 0; i < row; i++) {
        int d = queens[i] - col;
        if (d == 0) return 0;
        if (d < 0) d = 0 - d;
        if (d == row - i) return 0;
    }
    return 1;
}

static int place(int row) {
    if (row == n) return 1;
    int ways = 0;
    for (int col = 0; col < n; col++) {
        if (safe(row, col)) {
            queens[row] = col;
            ways = ways + place(row + 1);
        }
    }
    return ways;
}

int main(void) {
    n = read_int();
    print_line(place(0));
    flush();
}
