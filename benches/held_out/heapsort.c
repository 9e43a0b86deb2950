#include "../io.h"

static void swap(int *a, int i, int j) {
    int x = a[i], y = a[j];
    a[i] = y;
    a[j] = x;
}

static void sift_down(int *a, int root, int count) {
    for (int child; (child = 2 * root + 1) < count; root = child) {
        if (child + 1 < count && a[child] < a[child + 1]) child++;
        if (a[root] >= a[child]) break;
        swap(a, root, child);
    }
}

int main(void) {
    int n = read_int(), *a = allocate(4000);
    unsigned seed = 1, sum = 0;
    for (; n > 0; n--) {
        for (int i = 0; i < 1000; i++) a[i] = (seed = seed * 69069 + 1) >> 16;
        for (int i = 499; i >= 0; i--) sift_down(a, i, 1000);
        for (int i = 999; i > 0; i--) {
            swap(a, 0, i);
            sift_down(a, 0, i);
        }
        sum += a[500];
    }
    print_line(sum);
    flush();
}
