#include "../io.h"

static void counting_sort(unsigned *keys, int count, int shift) {
    unsigned short counts[256];
    unsigned output[512];
    for (int i = 0; i < 256; i++) counts[i] = 0;
    for (int i = 0; i < count; i++) counts[keys[i] >> shift & 255]++;
    for (int i = 1; i < 256; i++) counts[i] += counts[i - 1];
    for (int i = count - 1; i >= 0; i--) output[--counts[keys[i] >> shift & 255]] = keys[i];
    for (int i = 0; i < count; i++) keys[i] = output[i];
}

static void radix_sort(unsigned *keys, int count) {
    for (int shift = 0; shift < 32; shift += 8) counting_sort(keys, count, shift);
}

int main(void) {
    unsigned keys[512], seed = 1, hash = 0;
    for (int n = read_int(); n; n--) {
        for (int i = 0; i < 512; i++) keys[i] = seed = seed * 0x19660d + 12345;
        radix_sort(keys, 512);
        for (int i = 0; i < 511; i++) hash = (hash << 3 | hash >> 29) ^ (keys[i + 1] - keys[i]);
    }
    print_line(hash);
    flush();
}
