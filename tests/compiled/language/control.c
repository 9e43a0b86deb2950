/* Jump tables, function pointers, recursion, tail calls and frames of varying size. */
#include "language.h"

static NOINLINE int interpret(const char *code) {
    int stack[8] = {0};
    int top = 0;
    for (;; code++) {
        switch (*code) {
        case 'a': stack[++top] = 7; break;
        case 'b': top--; stack[top] += stack[top + 1]; break;
        case 'c': top--; stack[top] *= stack[top + 1]; break;
        case 'd': stack[top + 1] = stack[top]; top++; break;
        case 'e': stack[top] = hide(stack[top]) - 3; /* falls through */
        case 'f': stack[top] = -stack[top]; break;
        case 'h': top--; stack[top] %= stack[top + 1]; break;
        default: return stack[top];
        }
    }
}

static NOINLINE int threaded(const char *code) {
    static void *const steps[] = {&&twice, &&plus, &&end};
    int value = 1;
    goto *steps[*code++ - '0'];
twice:
    value *= 2;
    goto *steps[*code++ - '0'];
plus:
    value += 3;
    goto *steps[*code++ - '0'];
end:
    return value;
}

/* These are also the names of instructions. */
static int add(int a, int b) { return a + b; }
static int sub(int a, int b) { return a - b; }
int ext(int a, int b) { return a > b ? a : b; }
int (*operations[])(int, int) = {add, sub, ext};

static NOINLINE int apply(int (*operation)(int, int), int a) { return operation(a, 5); }
static NOINLINE int is_odd(int n);
static NOINLINE int is_even(int n) { return n ? is_odd(n - 1) : 1; }
static NOINLINE int is_odd(int n) { return n ? is_even(n - 1) : 0; }
static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

static NOINLINE int many(int a, int b, int c, int d, int e, i64 f, char g) {
    return a - b + c * d - e + (int)(f >> 32) + g;
}

static NOINLINE int variable_frame(int count) {
    int squares[count];
    for (int i = 0; i < count; i++) squares[i] = hide(i * i);
    return squares[count - 1] + squares[count / 2];
}

static NOINLINE int large_frame(int at) {
    volatile char bytes[70000];
    bytes[at] = hide(9);
    return bytes[at];
}

void control(void) {
    print("switch %d %d", interpret("adcdbeafh."), threaded(&"01002"[hide(0)]));
    for (int i = 0; i < hide(3); i++) print("pointer %d", apply(operations[i], 9));
    print("calls %d %d", is_even(hide(101)), fibonacci(hide(15)));
    print("stack %d", many(hide(1), hide(2), hide(3), hide(4), hide(5), (i64)hide(6) << 32, hide(7)));
    print("frames %d %d", variable_frame(hide(11)), large_frame(hide(69999)));
}
