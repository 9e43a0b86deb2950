// 64-bit arithmetic: a Fermat test of 62-bit numbers by Montgomery's multiplication, with square
// roots taken a bit at a time. Nothing divides, since on MIPS that would call a library.
#include "check.h"

static u64 xorshift(u64 *state) {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    return *state ^= *state << 17;
}

static u64 high_product(u64 a, u64 b) {
    u32 a_low = a, a_high = a >> 32, b_low = b, b_high = b >> 32;
    u64 middle = (u64)a_high * b_low + ((u64)a_low * b_low >> 32);
    u64 other = (u64)a_low * b_high + (u32)middle;
    return (u64)a_high * b_high + (middle >> 32) + (other >> 32);
}

// a * b / 2^64 modulo n, where n * inverse is 1 modulo 2^64.
static u64 multiply(u64 a, u64 b, u64 n, u64 inverse) {
    long long result = high_product(a, b) - high_product(a * b * inverse, n);
    return result < 0 ? result + n : (u64)result;
}

static u64 twice(u64 a, u64 n) { return 2 * a >= n ? 2 * a - n : 2 * a; }

static int probably_prime(u64 n) {
    u64 inverse = n, one = 1;
    for (int i = 0; i < 5; i++) inverse *= 2 - n * inverse;
    for (int i = 0; i < 64; i++) one = twice(one, n);
    u64 power = one, base = twice(one, n);
    for (u64 exponent = n - 1; exponent; exponent >>= 1) {
        if (exponent & 1) power = multiply(power, base, n, inverse);
        base = multiply(base, base, n, inverse);
    }
    return power == one;
}

static u32 square_root(u64 n) {
    u64 root = 0;
    for (u64 bit = 1ull << 62; bit; bit >>= 2) {
        if (n >= root + bit) {
            n -= root + bit;
            root += 2 * bit;
        }
        root >>= 1;
    }
    return root;
}

static u32 work(u32 seed) {
    u64 state = seed * 0x9e3779b97f4a7c15ull;
    u32 hash = 0;
    for (int i = 0; i < 2000; i++) {
        u64 n = xorshift(&state) >> 2 | 1;
        hash = mix(hash, probably_prime(n) ? (u32)(n >> 20) : square_root(n));
    }
    return hash;
}

int main(void) { return check(work, 100, 0xc46c168b); }
