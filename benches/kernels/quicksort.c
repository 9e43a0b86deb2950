#include "../io.h"

typedef int (*order)(int, int);

static int ascending(int a, int b) { return a - b; }
static int descending(int a, int b) { return b - a; }
static int by_low_byte(int a, int b) { return (a & 0xff) - (b & 0xff); }

order orders[] = {ascending, descending, by_low_byte};
static int array[1000];

static void swap(int *v, int i, int j) {
    int first = v[i];
    v[i] = v[j];
    v[j] = first;
}

static int partition(int *v, int low, int high, order compare) {
    int i = low, pivot = v[high];
    for (int j = low; j < high; j++)
        if (compare(v[j], pivot) < 0) swap(v, i++, j);
    swap(v, i, high);
    return i;
}

static void quicksort(int *v, int low, int high, order compare) {
    if (low >= high) return;
    int middle = partition(v, low, high, compare);
    quicksort(v, low, middle - 1, compare);
    quicksort(v, middle + 1, high, compare);
}

int main(void) {
    int rounds = read_int(), which = 0;
    unsigned seed = 1, checksum = 0;
    do {
        for (int i = 0; i < 1000; i++) {
            seed = seed * 1664525 + 12345;
            array[i] = seed >> 12;
        }
        quicksort(array, 0, 999, orders[which]);
        checksum += array[250];
        if (++which == 3) which = 0;
    } while (--rounds > 0);
    print_line(checksum);
    flush();
}
