#include "../io.h"

typedef struct Set Set;
typedef struct {
    unsigned (*add)(Set *, unsigned), (*hash)(Set *, unsigned), (*next)(Set *, unsigned, unsigned);
} Methods;
struct Set {
    const Methods *methods;
    unsigned *array, capacity;
};

static _Noreturn void fail(const char *message) {
    print_string(message);
    flush();
    exit(0);
}

static Set *set_new(const Methods *methods) {
    unsigned *array = allocate(16376);
    array[0] = 4093;
    Set *set = allocate(sizeof *set);
    *set = (Set){methods, array, 4093};
    return set;
}

static unsigned set_add(Set *set, unsigned key) {
    unsigned slot = set->methods->hash(set, key), probes = 0;
    for (;;) {
        unsigned *array = set->array;
        if (!array) fail("null pointer\n");
        if (slot >= array[0]) fail("array index out of bounds\n");
        if (array[slot + 1] == key) break;
        if (!array[slot + 1]) {
            array[slot + 1] = key;
            break;
        }
        slot = set->methods->next(set, slot, ++probes);
    }
    return probes;
}

static unsigned set_next(Set *set, unsigned slot, unsigned probes) { return (slot + 1) % set->capacity; }
static unsigned modular_hash(Set *set, unsigned key) { return key % set->capacity; }
static unsigned golden_hash(Set *set, unsigned key) { return (key * 1640531527 >> 12) % set->capacity; }
static unsigned folding_hash(Set *set, unsigned key) { return (key >> 9 ^ key) % set->capacity; }
static unsigned folding_next(Set *set, unsigned slot, unsigned probes) { return (slot + probes) % set->capacity; }

static const Methods modular = {set_add, modular_hash, set_next};
static const Methods golden = {set_add, golden_hash, set_next};
static const Methods folding = {set_add, folding_hash, folding_next};

int main(void) {
    int n = read_int();
    Set *a = set_new(&modular), *b = set_new(&golden), *c = set_new(&folding);
    unsigned seed = 1, total = 0;
    for (; n > 0; n--) {
        seed = seed * 214013 + 2531011;
        unsigned key = (seed >> 21) * (seed >> 21) + 1;
        if (!a) fail("null pointer\n");
        total += a->methods->add(a, key);
        if (!b) fail("null pointer\n");
        total += b->methods->add(b, key);
        if (!c) fail("null pointer\n");
        total += c->methods->add(c, key);
    }
    print_line(total);
    flush();
}
