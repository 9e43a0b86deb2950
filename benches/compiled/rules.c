// One hot function of over 6,000 instructions, as code generators write them: 512 rules of a
// controller, each a test and an action on its own signals. Here the preprocessor is the generator.
#include "check.h"

enum { SIGNALS = 128 };

static u32 signals[SIGNALS];

// A number that looks random, for the k-th choice in rule n.
#define PICK(n, k) ((((n) * 8u + (k)) * ((n) + 40503u) * 2654435761u) >> 17)
#define SIGNAL(n, k) signals[PICK(n, k) % SIGNALS]
// One rule in eight depends on the signals, and the rest on the mode, which seldom changes.
#define HOLDS(n) (PICK(n, 0) % 8 ? (mode & PICK(n, 1) & PICK(n, 7)) != 0 : SIGNAL(n, 1) % 16 != 0)
#define RULE(n) \
    if (HOLDS(n)) { \
        SIGNAL(n, 2) += (SIGNAL(n, 3) >> (1 + PICK(n, 4) % 7)) ^ total; \
        total += PICK(n, 5) % 2 ? SIGNAL(n, 5) & PICK(n, 6) : SIGNAL(n, 5) << (1 + PICK(n, 6) % 5); \
    } else { \
        SIGNAL(n, 4) ^= total + PICK(n, 2); \
    }
#define RULES_4(n) RULE(n) RULE(n + 1) RULE(n + 2) RULE(n + 3)
#define RULES_16(n) RULES_4(n) RULES_4(n + 4) RULES_4(n + 8) RULES_4(n + 12)
#define RULES_64(n) RULES_16(n) RULES_16(n + 16) RULES_16(n + 32) RULES_16(n + 48)
#define RULES_256(n) RULES_64(n) RULES_64(n + 64) RULES_64(n + 128) RULES_64(n + 192)

u32 step(u32 mode, u32 total) {
    RULES_256(0)
    RULES_256(256)
    return total;
}

static u32 work(u32 seed) {
    u32 total = 0;
    for (int i = 0; i < SIGNALS; i++) signals[i] = next_random(&seed);
    for (int period = 0; period < 20; period++) {
        u32 mode = next_random(&seed);
        for (int tick = 0; tick < 100; tick++) total = step(mode, total);
    }
    return total;
}

int main(void) { return check(work, 140, 0x7a78bf02); }
