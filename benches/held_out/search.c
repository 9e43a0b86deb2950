#include "../io.h"

int table[4096], found;
unsigned total;

static int binary_search(int *a, int count, int key) {
    int low = 0, high = count - 1;
    while (low <= high) {
        int middle = (low + high) / 2;
        if (a[middle] == key) return middle;
        if (a[middle] < key) low = middle + 1;
        else high = middle - 1;
    }
    return -1;
}

int main(void) {
    int n = read_int(), seed = 1;
    for (int i = 0; i < 4096; i++) table[i] = i * 3 + (i & 1);
    for (; n; n--) {
        seed = seed * 171 % 30269;
        int index = binary_search(table, 4096, seed >> 1);
        if (index >= 0) found++, total += index;
    }
    print_line(found);
    print_line(total);
    flush();
}
