#include "../io.h"

static int edges[8192], depth[2048], queue[2048], tail;

static void visit(int node, int steps) {
    depth[node] = steps;
    queue[tail++] = node;
}

static int search(int start) {
    for (int i = 0; i < 2048; i++) depth[i] = -1;
    tail = 0;
    visit(start, 0);
    int sum = 0;
    for (int head = 0; head < tail; head++) {
        int node = queue[head], steps = depth[node];
        sum += steps;
        for (int i = 0; i < 4; i++) {
            int next = edges[node * 4 + i];
            if (depth[next] < 0) visit(next, steps + 1);
        }
    }
    return sum;
}

int main(void) {
    int n = read_int();
    unsigned seed = 7, total = 0;
    for (int i = 0; i < 8192; i++) {
        seed = seed * 1664525 + 12345;
        edges[i] = seed >> 21;
    }
    for (int i = 0; i < n; i++) total += search(i & 0x7ff);
    print_line(total);
    flush();
}
