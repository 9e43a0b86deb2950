#include "../io.h"

unsigned packet[16];

static unsigned crc32(const unsigned char *p, int size) {
    unsigned crc = -1;
    for (const unsigned char *end = p + size; p != end; p++) {
        crc ^= *p;
        for (int i = 8; i; i--) {
            unsigned low = crc & 1;
            crc >>= 1;
            if (low) crc ^= 0xEDB88320;
        }
    }
    return ~crc;
}

static int ones(unsigned x) {
    int count = 0;
    for (; x; count++) x &= x - 1;
    return count;
}

static unsigned mirror(unsigned x) {
    unsigned result = 0;
    for (int i = 0; i < 32; i++) result = result << 1 | (x >> i & 1);
    return result;
}

int main(void) {
    unsigned sum = 0, crc = 0;
    for (int n = read_int(); n; n--) {
        crc = crc32((unsigned char *)packet, 64);
        sum += ones(crc);
        packet[n & 15] = mirror(crc);
    }
    print_line(sum);
    print_line(crc);
    flush();
}
