#include "../io.h"

enum { LEN = 120, COLS = 121 };
static int table[COLS][COLS];
static char first[LEN], second[LEN];
static unsigned seed = 2024;

static void invent(char *text) {
    for (int i = 0; i < LEN; i++) {
        seed = seed * 69069 + 1;
        text[i] = (seed >> 30) + 65;
    }
}

static int distance(const char *a, const char *b) {
    for (int i = 0; i <= LEN; i++)
        for (int j = 0; j <= LEN; j++) {
            int best;
            if (i == 0 || j == 0) best = i + j;
            else {
                best = table[i - 1][j - 1];
                if (a[i - 1] != b[j - 1]) {
                    if (table[i - 1][j] < best) best = table[i - 1][j];
                    if (table[i][j - 1] < best) best = table[i][j - 1];
                    best++;
                }
            }
            table[i][j] = best;
        }
    return table[LEN][LEN];
}

int main(void) {
    int total = 0;
    for (int n = read_int(); n != 0; n--) {
        invent(first);
        invent(second);
        total += distance(first, second);
    }
    print_line(total);
    flush();
}
