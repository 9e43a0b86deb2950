#include "../io.h"

int top, stack[64];
char formula[] = "12 x + 345 * x 7 / - 66 x x * + 1024 9 - / + 3 x * 58 + 21 4 * - * 9001 x + -";

static void push(int value) {
    if (top >= 64) exit(0);
    stack[top++] = value;
}

static int pop(void) {
    if (top <= 0) exit(0);
    return stack[--top];
}

static int evaluate(const char *p, int x) {
    for (int c; (c = *p++);) {
        int value;
        if (c == ' ') continue;
        if (c == 'x') {
            value = x;
        } else if (c >= '0') {
            for (value = c - '0'; *p >= '0' && *p <= '9'; p++) value = value * 10 + (*p - '0');
        } else {
            int b = pop(), a = pop();
            value = c == '+' ? a + b : c == '-' ? a - b : c == '*' ? a * b : a / b;
        }
        push(value);
    }
    return pop();
}

int main(void) {
    unsigned sum = 0;
    for (int n = read_int(); n > 0; n--) sum += evaluate(formula, n & 255);
    print_line(sum);
    flush();
}
