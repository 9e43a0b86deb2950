#include "../io.h"

// The variables of main that the nested functions reach through their static links.
struct outer {
    int *items, total, count;
};

static void swap(struct outer *outer, int k, int i) {
    int kept = outer->items[k];
    outer->items[k] = outer->items[i];
    outer->items[i] = kept;
}

static void score(struct outer *outer) {
    int sum = 0;
    for (int i = 0; i < outer->count; i++) {
        if (outer->items[i] == i) return;
        sum += outer->items[i] * i;
    }
    outer->total = (outer->total * 3 + sum) % 100003;
}

static void permute(struct outer *outer, int k) {
    if (k == outer->count) {
        score(outer);
        return;
    }
    for (int i = k; i < outer->count; i++) {
        swap(outer, k, i);
        permute(outer, k + 1);
        swap(outer, k, i);
    }
}

int main(void) {
    int n = read_int();
    struct outer outer = {allocate(28), 0, 7};
    for (int i = 0; i < 7; i++) outer.items[i] = 0;
    for (int i = 0; i < outer.count; i++) outer.items[i] = i;
    for (; n > 0; n--) permute(&outer, 0);
    print_line(outer.total);
    flush();
}
