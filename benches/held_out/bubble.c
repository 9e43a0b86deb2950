#include "../io.h"

int first[300], second[300], size = 300;

static int bubble_sort(int *a, int n) {
    int swaps = 0, swapped;
    do {
        swapped = 0;
        int *p = a;
        for (int i = 1; i < n; i++, p++) {
            int x = p[0], y = p[1];
            if (x > y) p[0] = y, p[1] = x, swapped = 1, swaps++;
        }
        n--;
    } while (swapped);
    return swaps;
}

static void insertion_sort(int *a, int n) {
    for (int i = 1; i < n; i++) {
        int key = a[i], j = i - 1;
        for (; j >= 0 && a[j] > key; j--) a[j + 1] = a[j];
        a[j + 1] = key;
    }
}

int main(void) {
    int seed = 7, sum = 0;
    for (int n = read_int(); n > 0; n--) {
        for (int i = 0; i < 300; i++) first[i] = second[i] = seed = (seed * 75 + 74) % 65537;
        sum += bubble_sort(first, size);
        insertion_sort(second, size);
        sum += second[200] - first[100];
    }
    print_line(sum);
    flush();
}
