/* Variable arguments, and what other files link to. */
#include "language.h"
#include <stdarg.h>

int shared = 40;
int zeros[8];
static int own = 1; /* data.c has one too */

int replaced(void) { return 2; }

NOINLINE int hide(int value) {
    volatile int copy = value;
    return copy;
}

u32 random_word(void) {
    static u32 state = 1;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

u64 mix(u64 hash, u64 value) { return (hash ^ value ^ hash >> 29) * 0x9e3779b97f4a7c15ull; }

static NOINLINE void digits(u64 value, unsigned base) {
    if (value >= base) digits(value / base, base);
    put("0123456789abcdef"[value % base]);
}

void print(const char *format, ...) {
    va_list list;
    va_start(list, format);
    for (; *format; format++) {
        if (*format != '%') {
            put(*format);
        } else if (*++format == 'd') {
            int value = va_arg(list, int);
            if (value < 0) put('-');
            digits(value < 0 ? -(u32)value : (u32)value, 10);
        } else if (*format == 's') {
            for (const char *text = va_arg(list, const char *); *text; text++) put(*text);
        } else if (*format == 'f') {
            union { double real; u64 bits; } both = {va_arg(list, double)};
            digits(both.bits, 16);
        } else {
            digits(*format == 'x' ? va_arg(list, u32) : va_arg(list, u64), 16);
        }
    }
    va_end(list);
    put('\n');
}

int main(int argc, char **argv) {
    print("arguments %d %s", argc, argv[1]);
    print("mixed %d %f %d %X %s %f", -1, 0.5, 2, 1ull << 40, "\t\"q\"\\#;\1017", -3.0);
    control();
    integers();
    reals();
    data();
    return shared + own++;
}
