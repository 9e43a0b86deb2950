#include "../io.h"

// An array has its length in the word before it.
static int *new_array(int length) {
    int *block = allocate(4 * (length + 1));
    *block = length;
    return block + 1;
}

static inline int *at(int *array, int index) {
    if (index < 0 || index >= array[-1]) {
        print_string("Array subscript out of bounds\n");
        flush();
        exit(0);
    }
    return array + index;
}

static int max(int a, int b) { return b < a ? a : b; }

static int longest(int *values, int *lengths) {
    int best = 0;
    for (int i = 0; i < values[-1]; i++) {
        int value = *at(values, i), length = 0;
        for (int j = 0; j < i; j++)
            if (*at(values, j) < value) length = max(length, *at(lengths, j));
        *at(lengths, i) = length + 1;
        best = max(best, length + 1);
    }
    return best;
}

int main(void) {
    int n = read_int(), *values = new_array(100), *lengths = new_array(100), seed = 1, total = 0;
    for (; 0 < n; n--) {
        for (int i = 0; i < 100; i++) *at(values, i) = seed = seed * 170 % 30323;
        total += longest(values, lengths);
    }
    print_line(total);
    flush();
}
