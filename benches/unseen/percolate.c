#include "../io.h"

enum { TOP = 1024, BOTTOM = 1025 };

static int parent[1026], size[1026];
static unsigned char is_open[1024];
static unsigned seed = 2463534;

static unsigned next_random(void) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    return seed ^= seed << 5;
}

static int find(int site) { return parent[site] == site ? site : (parent[site] = find(parent[site])); }

static void unite(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return;
    int both = size[a] + size[b];
    if (size[b] < size[a]) {
        parent[b] = a;
        size[a] = both;
    } else {
        parent[a] = b;
        size[b] = both;
    }
}

int main(void) {
    int opened = 0;
    for (int n = read_int(); n > 0; n--) {
        for (int i = 0; i < 1026; i++) {
            parent[i] = i;
            size[i] = 1;
        }
        for (int i = 0; i < 1024; i++) is_open[i] = 0;
        for (;;) {
            int site = next_random() & 1023;
            if (is_open[site]) continue;
            is_open[site] = 1;
            opened++;
            if (site < 32) unite(site, TOP);
            else if (is_open[site - 32]) unite(site, site - 32);
            if (site >= 992) unite(site, BOTTOM);
            else if (is_open[site + 32]) unite(site, site + 32);
            if ((site & 31) != 0 && is_open[site - 1]) unite(site, site - 1);
            if ((site & 31) != 31 && is_open[site + 1]) unite(site, site + 1);
            int top = find(TOP);
            if (find(BOTTOM) == top) break;
        }
    }
    print_line(opened);
    flush();
}
