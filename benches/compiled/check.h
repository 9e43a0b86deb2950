// What the compiled programs share. They have no C library, so they answer with their exit status.
#pragma once

typedef unsigned char u8;
typedef unsigned int u32;
typedef unsigned long long u64;

static inline u32 next_random(u32 *state) {
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

static inline u32 mix(u32 hash, u32 value) { return (hash ^ value) * 16777619 + (hash >> 15); }

// 0 if every round gives the expected result. The seed is volatile, so each round is really done.
static inline int check(u32 (*work)(u32 seed), int rounds, u32 expected) {
    static volatile u32 seed = 2027;
    for (int round = 0; round < rounds; round++)
        if (work(seed) != expected) return 1;
    return 0;
}
