#include "../io.h"

enum { HALT, PUSH, LOAD, STORE, ADD, SUB, MUL, XOR, AND, SHR, JZ, JUMP };

unsigned vars[] = {0, 1, 0}, stack[16];
unsigned char code[] = {
    LOAD, 0, JZ, 54,
    LOAD, 1, PUSH, 69, MUL, 0, PUSH, 7, ADD, 0, STORE, 1,
    LOAD, 0, PUSH, 3, AND, 0, JZ, 36,
    LOAD, 2, LOAD, 1, SHR, 9, XOR, 0, STORE, 2, JUMP, 44,
    LOAD, 2, LOAD, 1, ADD, 0, STORE, 2,
    LOAD, 0, PUSH, 1, SUB, 0, STORE, 0, JUMP, 0,
    HALT, 0,
};

int main(void) {
    vars[0] = read_int();
    unsigned *top = stack;
    for (const unsigned char *next = code;;) {
        unsigned operation = next[0], operand = next[1];
        next += 2;
        switch (operation) {
        case PUSH: *++top = operand; break;
        case LOAD: *++top = vars[operand]; break;
        case STORE: vars[operand] = *top--; break;
        case ADD: top[-1] += top[0]; top--; break;
        case SUB: top[-1] -= top[0]; top--; break;
        case MUL: top[-1] *= top[0]; top--; break;
        case XOR: top[-1] ^= top[0]; top--; break;
        case AND: top[-1] &= top[0]; top--; break;
        case SHR: *top >>= operand; break;
        case JZ: if (*top-- == 0) next = code + operand; break;
        case JUMP: next = code + operand; break;
        default:
            print_line(vars[2]);
            flush();
            return 0;
        }
    }
}
