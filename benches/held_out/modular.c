#include "../io.h"

int modulus = 44377, phi = 43956;

static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

static int powmod(int base, int exponent, int m) {
    int result = 1;
    for (base %= m; exponent > 0; exponent >>= 1) {
        if (exponent & 1) result = result * base % m;
        base = base * base % m;
    }
    return result;
}

int main(void) {
    int n = read_int();
    unsigned sum = 0;
    for (int i = 0; i < n; i++) {
        int exponent = (i & 32767) + 3;
        while (gcd(exponent, phi) != 1) exponent++;
        sum += powmod(i, exponent, modulus);
    }
    print_line(sum);
    flush();
}
