/* Floats and doubles: arithmetic, comparisons with NaN, and conversions. */
#include "language.h"

static volatile double specials[] = {-1.5, 0, 2, __builtin_inf(), __builtin_nan("")};

static u64 bits_of(double real) {
    union { double real; u64 bits; } both = {real};
    return both.bits;
}

#define RELATIONS(a, b) \
    ((a < b) | (a <= b) << 1 | (a == b) << 2 | (a != b) << 3 | !(a > b) << 4 | !(a >= b) << 5 | \
     __builtin_isunordered(a, b) << 6 | __builtin_islessgreater(a, b) << 7 | __builtin_isless(a, b) << 8)

static NOINLINE int compare_doubles(double a, double b) { return RELATIONS(a, b); }
static NOINLINE int compare_floats(float a, float b) { return RELATIONS(a, b); }
static NOINLINE double blend(int n, float a, double b, float c, double d) { return n * a - b / c + (d < b ? d : -b); }

static NOINLINE double polynomial(const double *terms, int count, double x) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum = sum * x + terms[i];
    return sum;
}

static NOINLINE u64 conversions(u64 hash, u64 wide) {
    double real = (i64)wide / 3.0;
    hash = mix(mix(hash, bits_of(real)), bits_of(wide));
    hash = mix(mix(hash, bits_of((float)(i64)wide)), bits_of((float)wide));
    hash = mix(mix(hash, (i64)real), (i64)(float)real);
    hash = mix(mix(hash, (u64)(wide * 0.75)), (u64)((float)wide * 0.75f));
    hash = mix(mix(hash, (u32)((u32)wide * 0.9)), (int)((int)wide * 0.9f));
    return hash;
}

void reals(void) {
    static const double terms[] = {0.1, -2.5, 1e10, 3.25};
    u64 hash = 0;
    for (int i = 0; i < 25; i++) {
        hash = mix(hash, compare_doubles(specials[i / 5], specials[i % 5]));
        hash = mix(hash, compare_floats(specials[i / 5], specials[i % 5]));
    }
    print("comparisons %X", hash);
    print("arithmetic %f %f", blend(hide(3), 0.1f, specials[0], 7, specials[2]), polynomial(terms, hide(4), specials[0]));
    for (int round = 0; round < ROUNDS; round++) {
        u64 wide = (u64)random_word() << 32;
        wide = (wide | random_word()) >> (round & 63);
        hash = conversions(hash, round & 64 ? -wide : wide);
    }
    /* Each lies just past halfway between two floats, by less than a double can hold. */
    hash = conversions(conversions(hash, 0x4000004000000001 + hide(0)), 0x8000008000000001 + hide(0));
    print("conversions %X", hash);
}
