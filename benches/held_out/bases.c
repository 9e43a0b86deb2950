#include "../io.h"

int amounts[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
char letters[] = "M CMD CDC XCL XLX IXV IVI ", symbols[] = "0123456789ABCDEF", scratch[48], text[128];

static char *to_base(char *out, unsigned value, unsigned base, int group) {
    int length = 0, run = 0;
    do {
        if (run == group) scratch[length++] = ',', run = 0;
        scratch[length++] = symbols[value % base];
        run++;
    } while (value /= base);
    do *out++ = scratch[--length];
    while (length > 0);
    *out = ' ';
    return out + 1;
}

static void to_roman(char *out, int value) {
    int *amount = amounts;
    for (char *letter = letters; value;) {
        if (value < *amount) {
            amount++, letter += 2;
            continue;
        }
        value -= *amount;
        *out++ = letter[0];
        if (letter[1] != ' ') *out++ = letter[1];
    }
    out[0] = '\n';
    out[1] = 0;
}

int main(void) {
    int n = read_int();
    unsigned hash = 0;
    for (int i = 1; i <= n; i++) {
        char *end = to_base(text, i, 10, 3);
        end = to_base(end, i, i % 15 + 2, 99);
        to_roman(end, i % 4000);
        for (char *p = text; *p; p++) hash = hash * 33 ^ *p;
        if ((i & 4095) == 1) print_string(text);
    }
    print_line(hash);
    flush();
}
