#include "../io.h"

static int rounds, limit, primes, twins, last;
static char flags[50256];

int main(void) {
    rounds = read_int();
    while (rounds > 0) {
        limit = (rounds & 255) + 50000;
        rounds--;
        last = 0;
        for (int i = 0; i < limit; i++) flags[i] = 1;
        for (int p = 2; p < limit; p++) {
            if (!flags[p]) continue;
            primes++;
            if (p - last == 2) twins++;
            last = p;
            for (int i = p + p; i < limit; i += p) flags[i] = 0;
        }
    }
    print_string("Primes: ");
    print_int(primes);
    print_string("\nTwins: ");
    print_int(twins);
    print_string("\n");
    flush();
}
