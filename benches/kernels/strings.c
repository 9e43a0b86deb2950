#include "../io.h"

typedef unsigned char byte;

// Not static or const, so that they stay writable memory, as they are in the assembly.
byte text[] = "It was a bright morning, and the 12 students of Room 204 had until noon to "
              "make their programs work. One had forgotten to save $ra; another had loaded "
              "a word from an odd address. The rest were waiting for the simulator.";
byte vowels[] = "aeiouAEIOU", pattern[] = "eht", buffer[256];

static int length(const byte *s) {
    int count = 0;
    while (*s++) count++;
    return count;
}

static int rotate(int c, int shift) {
    if (c < 'A') return c;
    int last = 'Z';
    if (c > last) {
        last = 'z';
        if (c < 'a' || c > last) return c;
    }
    c += shift;
    return c <= last ? c : c - 26;
}

static int index_of(const byte *s, int c) {
    for (int i = 0;; i++) {
        if (s[i] == c) return i;
        if (!s[i]) return -1;
    }
}

static void encipher(byte *to, const byte *from, int shift) {
    while ((*to++ = rotate(*from++, shift))) continue;
}

static void reverse(byte *s) {
    for (byte *end = s + length(s) - 1; s < end; s++, end--) {
        byte first = *s;
        *s = *end;
        *end = first;
    }
}

static int count_vowels(const byte *s) {
    int count = 0;
    for (; *s; s++)
        if (index_of(vowels, *s) >= 0) count++;
    return count;
}

static int count_matches(const byte *s, const byte *wanted) {
    int count = 0;
    for (; *s; s++) {
        const byte *here = s, *next = wanted;
        while (*next && *here == *next) here++, next++;
        if (!*next) count++;
    }
    return count;
}

int main(void) {
    int left = read_int(), checksum = 0, shift = 0;
    do {
        encipher(buffer, text, shift);
        reverse(buffer);
        checksum += count_vowels(buffer);
        checksum += count_matches(buffer, pattern);
        if (++shift >= 26) shift = 0;
    } while (--left > 0);
    print_string((char *)buffer);
    print_line(checksum);
    flush();
}
