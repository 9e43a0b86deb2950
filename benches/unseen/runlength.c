// gcc would call memset for each short run, which is slower than the loop.
#pragma GCC optimize("no-tree-loop-distribute-patterns")

#include "../io.h"

static char line[401], packed[804], unpacked[401];

static char *write_number(int n, char *to) {
    int digits[10], count = 0;
    do digits[count++] = n % 10;
    while ((n /= 10) > 0);
    do *to++ = digits[--count] + '0';
    while (count > 0);
    return to;
}

static int encode(const char *from, char *to) {
    char *start = to;
    for (char c; (c = *from);) {
        int run = 0;
        do run++;
        while (*++from == c);
        to = write_number(run, to);
        *to++ = c;
    }
    *to = 0;
    return to - start;
}

static void decode(const char *from, char *to) {
    int run = 0;
    for (char c; (c = *from++);) {
        if (c >= '0' && c <= '9') run = run * 10 + (c - '0');
        else for (; run; run--) *to++ = c;
    }
    *to = 0;
}

static int compare(const char *a, const char *b) {
    while (*a == *b && *a) a++, b++;
    return *a - *b;
}

int main(void) {
    int n = read_int(), written = 0, seed = 1;
    for (int i = 0; i < 400; i++) line[i] = 'a';
    for (; n > 0; n--) {
        seed = (seed * 1103 + 12345) & 0xffff;
        int at = seed % 389, more = (seed >> 8) % 12;
        do line[at++] = (seed >> 13) + 'a';
        while (--more >= 0);
        written += encode(line, packed);
        decode(packed, unpacked);
        if (compare(line, unpacked)) print_string("Mismatch!\n");
        if ((n & 4095) == 1) {
            print_string(packed);
            print_char('\n');
        }
    }
    print_string("Characters written: ");
    print_line(written);
    flush();
}
