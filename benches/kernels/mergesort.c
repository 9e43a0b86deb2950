#include "../io.h"

static void merge(int *array, int half, int count) {
    int buffer[count];
    int *left = array, *right = array + half, *middle = right, *end = array + count, *out = buffer;
    while (left != middle) {
        if (right == end || *left <= *right) *out = *left++;
        else *out = *right++;
        out++;
    }
    int *from = buffer;
    do *array++ = *from++;
    while (from != out);
}

static void sort(int *array, int count) {
    if (count < 2) return;
    sort(array, count >> 1);
    sort(array + (count >> 1), count - (count >> 1));
    merge(array, count >> 1, count);
}

int main(void) {
    int rounds = read_int(), data[1000];
    unsigned state = 88172645, checksum = 0;
    do {
        for (int *p = data; p != data + 1000; p++) {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            *p = state;
        }
        sort(data, 1000);
        checksum += data[100];
        checksum ^= data[500];
    } while (--rounds > 0);
    print_line(checksum);
    flush();
}
