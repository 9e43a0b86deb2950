#include "../io.h"

// Every field is one word, as in the assembly, where a word also holds a pointer.
typedef union Word *Method(union Word *self, union Word *x);
typedef union Word {
    size_t number;
    union Word *object;
    Method **table;
} Word;

static Word heap[1024], *next, *limit;

static Word *copy(Word *from) {
    Word *object = next, *to = next;
    next += from[1].number;
    if (next >= limit) exit(0);
    do *to++ = *from++;
    while (to != next);
    return object;
}

static inline Word *eval(Word *self, Word *x) {
    if (!self) exit(0);
    return self[2].table[0](self, x);
}

static Word *const_eval(Word *self, Word *x) { return self[3].object; }

static Word *var_eval(Word *self, Word *x) { return x; }

static Word *plus_eval(Word *self, Word *x) {
    Word *left = eval(self[3].object, x), *result = copy(eval(self[4].object, x));
    result[3].number += left[3].number;
    return result;
}

static Word *times_eval(Word *self, Word *x) {
    Word *left = eval(self[3].object, x), *result = copy(eval(self[4].object, x));
    result[3].number *= left[3].number;
    return result;
}

Method *const_table[] = {const_eval}, *var_table[] = {var_eval};
Method *plus_table[] = {plus_eval}, *times_table[] = {times_eval};
Word int_prototype[] = {{2}, {4}, {0}, {0}}, three[] = {{2}, {4}, {0}, {3}};
Word node0[] = {{5}, {4}, {.table = const_table}, {.object = three}};
Word node1[] = {{6}, {3}, {.table = var_table}};
Word node2[] = {{7}, {5}, {.table = plus_table}, {.object = node0}, {.object = node1}};
Word node3[] = {{8}, {5}, {.table = times_table}, {.object = node2}, {.object = node1}};
Word node4[] = {{7}, {5}, {.table = plus_table}, {.object = node3}, {.object = node2}};
Word node5[] = {{8}, {5}, {.table = times_table}, {.object = node4}, {.object = node3}};
Word node6[] = {{7}, {5}, {.table = plus_table}, {.object = node5}, {.object = node4}};

int main(void) {
    unsigned sum = 0;
    for (int n = read_int(); n > 0; n--) {
        next = heap, limit = heap + 1024;
        Word *x = copy(int_prototype);
        x[3].number = n;
        sum += eval(node6, x)[3].number;
    }
    print_line(sum);
    flush();
}
