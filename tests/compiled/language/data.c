/* Structs, bit fields, initialisers, and the ways in which names link. */
#include "language.h"

struct fields { unsigned low : 3; int middle : 11; unsigned flag : 1; u64 wide : 40; };
struct __attribute__((packed)) packed { char tag; int word; short half; i64 wide; };
struct record { int values[30]; double weight; const char *name; };

extern int shared, zeros[8];
static int own = 5;
static short small;
static char large[6000000] __attribute__((aligned(64)));
static int table[] = {10, 20, 30, 40};
int others[] = {3, 4};
int *inner = &table[2];
i64 wide[] = {-5, 0x123456789abcdef0, 1ull << 63};
signed char filled[] = {-2, -2, -2, -2, -2, -2, -2, -2};
struct packed packs[] = {{1, -2, 3, -4}, {5, 6, -7, 8}};
const char *names[] = {"zero", "one", &"not two"[4]};

__attribute__((weak)) int replaced(void) { return 1; }
__attribute__((weak)) int absent(void);
int original(void) { return own++; }
int alias(void) __attribute__((alias("original")));

static NOINLINE void change(struct fields *fields, int by) {
    fields->low += by;
    fields->middle -= 100 * by;
    fields->flag ^= 1;
    fields->wide = fields->wide * 3 + by;
}

static NOINLINE struct record heavier(struct record record, int at) {
    record.values[at] += 1;
    record.weight *= 2;
    return record;
}

static NOINLINE u64 move_bytes(void) {
    unsigned char bytes[48];
    u64 hash = 0;
    for (int round = 0; round < 200; round++) {
        int to = round % 7, from = round % 5, size = hide(round % 19);
        for (int i = 0; i < 48; i++) bytes[i] = i * 37 + round;
        __builtin_memmove(bytes + to, bytes + from, size);
        __builtin_memcpy(bytes + 24 + from, bytes + to, size);
        hash = mix(hash, __builtin_memcmp(bytes + from, bytes + 24, size) < 0);
        __builtin_memset(bytes + 20 + to, round - 300, size);
        for (int i = 0; i < 48; i++) hash = mix(hash, bytes[i]);
    }
    return hash;
}

/* clang chooses between the places of these two in its global offset table. */
static NOINLINE int either(int which, int at) { return (which ? zeros : others)[at]; }

void data(void) {
    struct fields fields = {1, 2, 0, 0x5555555555};
    change(&fields, hide(9));
    print("fields %d %d %d %X", fields.low, fields.middle, fields.flag, (u64)fields.wide);
    struct packed *pack = &packs[hide(1)];
    pack->word += pack[-1].word;
    pack->half *= 3;
    print("packed %d %d %X", pack->word, pack->half, pack->wide + pack[-1].wide);
    struct record first = {.weight = 1.5, .name = names[hide(2)]};
    struct record second = heavier(first, hide(29));
    print("records %d %d %f %s", first.values[29], second.values[29], second.weight, second.name);
    large[hide(5999999)] = small += hide(3);
    print("statics %d %d %d", large[hide(5999999)], hide((long)large) & 63, zeros[hide(7)]);
    print("tables %d %X %X %d", inner[hide(1)], wide[hide(0)], wide[hide(1)] + wide[hide(2)], filled[hide(7)]);
    print("either %d %d", either(hide(0), hide(1)), either(hide(1), hide(1)));
    print("bytes %X %d", move_bytes(), (int)__builtin_strlen(names[hide(0)]));
    shared += original();
    print("links %d %d %d", replaced(), absent ? absent() : -1, alias());
}
