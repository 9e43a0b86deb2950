#include "../io.h"

static int moves, height[3];
static signed char pegs[3][32];

static void carry(int from, int to) {
    int disc = pegs[from][--height[from]];
    pegs[to][height[to]++] = disc;
    moves++;
    if (disc < 4) return;
    print_string("Move disc ");
    print_int(disc);
    print_string(" from ");
    print_char(from + 65);
    print_string(" to ");
    print_char(to + 65);
    print_string("\n");
}

static void hanoi(int discs, int from, int to, int spare) {
    if (discs == 0) return;
    hanoi(discs - 1, from, spare, to);
    carry(from, to);
    hanoi(discs - 1, spare, to, from);
}

int main(void) {
    int n = read_int();
    height[0] = n;
    for (int disc = n, i = 0; disc != 0; disc--) pegs[0][i++] = disc;
    hanoi(n, 0, 2, 1);
    print_int(moves);
    print_string("\n");
    flush();
}
