/* Narrow and wide integers, with the routines that compilers call for them. */
#include "language.h"

/* Of any length, and often with long runs of zeros or ones. */
static NOINLINE u64 random_wide(void) {
    u64 value = (u64)random_word() << 32;
    value |= random_word();
    u32 shape = random_word();
    if (shape & 0x100) value |= ~0ull >> (shape >> 10 & 63);
    if (shape & 0x200) value &= ~0ull << (shape >> 16 & 63);
    value >>= shape & 63;
    return shape >> 31 ? -value : value;
}

static NOINLINE u64 narrow(u64 hash, int a, int b) {
    hash = mix(hash, (signed char)a + (short)b + (unsigned char)b);
    hash = mix(hash, (u32)a >> 7 | (u32)a << 25);
    hash = mix(hash, (u32)a << (b & 31) | (u32)a >> (-b & 31));
    hash = mix(hash, (i64)a * b + (u64)(u32)a * (u32)b);
    hash = mix(hash, a / 7 + (u32)a % 10 + __builtin_bswap32(a));
    if (b > 0) hash = mix(hash, a / b ^ a % b ^ (u32)a / b);
    return hash;
}

static NOINLINE u64 bits(u64 hash, u64 a) {
    hash = mix(hash, __builtin_popcountll(a) + 100 * __builtin_popcount(a));
    hash = mix(hash, __builtin_parityll(a) + 2 * __builtin_parity(a));
    hash = mix(hash, __builtin_ffsll(a) + 100 * __builtin_ffs(a));
    if (a) hash = mix(hash, __builtin_clzll(a) + 100 * __builtin_ctzll(a));
    return mix(hash, __builtin_bswap64(a));
}

void integers(void) {
    u64 words = 0, counts = 0, shifts = 0, unsigned_division = 0, signed_division = 0;
    for (int round = 0; round < ROUNDS; round++) {
        u64 a = random_wide();
        u64 b = random_wide();
        int count = random_word() & 63;
        words = narrow(words, a, b);
        counts = bits(counts, a);
        shifts = mix(mix(mix(shifts, a << count), a >> count), (i64)a >> count);
        if (b) unsigned_division = mix(mix(unsigned_division, a / b), (a + hide(0)) % b);
        if (b + 1 > 1) signed_division = mix(mix(signed_division, (i64)a / (i64)b), (i64)(a + hide(0)) % (i64)b);
    }
    print("words %X\ncounts %X\nshifts %X", words, counts, shifts);
    print("division %X %X", unsigned_division, signed_division);
}
