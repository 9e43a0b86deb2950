// A parser and an interpreter with a switch: reads a small language into a tree, and walks the tree.
#include "check.h"

enum kind { NUMBER, VARIABLE, ELEMENT, ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO, LESS, EQUAL, ASSIGN, IF, WHILE, BLOCK };

struct node {
    enum kind kind;
    int value;
    struct node *left, *right, *next;
};

// `?` is if, `@` is while, and brackets index the one array.
static const char source[] = "i = 0; @ i < 200 { s = (s * 75 + 74) % 65537; [i] = s % 1000; i = i + 1; }"
                             "i = 1; @ i < 200 {"
                             "  j = i; k = [i]; g = 1;"
                             "  @ g { g = 0; ? 0 < j { ? k < [j - 1] { [j] = [j - 1]; j = j - 1; g = 1; } } }"
                             "  [j] = k; i = i + 1;"
                             "}"
                             "i = 0; @ i < 200 {"
                             "  n = [i] + 1;"
                             "  @ 1 < n { h = n % 2; ? h ~ 0 { n = n / 2; } ? h { n = 3 * n + 1; } t = t + 1; }"
                             "  r = (r * 31 + t + [i]) % 1000003; i = i + 1;"
                             "}";

static struct node nodes[512];
static int node_count, variables[26], array[256];
static const char *cursor;

static int peek(void) {
    while (*cursor == ' ') cursor++;
    return *cursor;
}

static int accept(int c) {
    if (peek() != c) return 0;
    cursor++;
    return 1;
}

static struct node *make(enum kind kind, int value, struct node *left, struct node *right) {
    struct node *node = &nodes[node_count++];
    node->kind = kind;
    node->value = value;
    node->left = left;
    node->right = right;
    node->next = 0;
    return node;
}

static struct node *expression(void);

static struct node *enclosed(int closer) {
    struct node *inner = expression();
    accept(closer);
    return inner;
}

static struct node *atom(void) {
    if (accept('(')) return enclosed(')');
    if (accept('[')) return make(ELEMENT, 0, enclosed(']'), 0);
    if (peek() >= 'a') return make(VARIABLE, *cursor++ - 'a', 0, 0);
    int value = 0;
    while (*cursor >= '0' && *cursor <= '9') value = value * 10 + *cursor++ - '0';
    return make(NUMBER, value, 0, 0);
}

static struct node *product(void) {
    for (struct node *left = atom();;) {
        if (accept('*')) left = make(MULTIPLY, 0, left, atom());
        else if (accept('/')) left = make(DIVIDE, 0, left, atom());
        else if (accept('%')) left = make(MODULO, 0, left, atom());
        else return left;
    }
}

static struct node *sum(void) {
    for (struct node *left = product();;) {
        if (accept('+')) left = make(ADD, 0, left, product());
        else if (accept('-')) left = make(SUBTRACT, 0, left, product());
        else return left;
    }
}

static struct node *expression(void) {
    struct node *left = sum();
    if (accept('<')) return make(LESS, 0, left, sum());
    if (accept('~')) return make(EQUAL, 0, left, sum());
    return left;
}

static struct node *block(void);

static struct node *statement(void) {
    enum kind kind = accept('?') ? IF : accept('@') ? WHILE : ASSIGN;
    struct node *left = enclosed(kind == ASSIGN ? '=' : '{');
    return make(kind, 0, left, kind == ASSIGN ? enclosed(';') : block());
}

static struct node *block(void) {
    struct node *whole = make(BLOCK, 0, 0, 0);
    for (struct node **last = &whole->left; peek() && !accept('}'); last = &(*last)->next) *last = statement();
    return whole;
}

static int evaluate(const struct node *node) {
    switch (node->kind) {
    case NUMBER: return node->value;
    case VARIABLE: return variables[node->value];
    case ELEMENT: return array[evaluate(node->left)];
    case ADD: return evaluate(node->left) + evaluate(node->right);
    case SUBTRACT: return evaluate(node->left) - evaluate(node->right);
    case MULTIPLY: return evaluate(node->left) * evaluate(node->right);
    case DIVIDE: return evaluate(node->left) / evaluate(node->right);
    case MODULO: return evaluate(node->left) % evaluate(node->right);
    case LESS: return evaluate(node->left) < evaluate(node->right);
    case EQUAL: return evaluate(node->left) == evaluate(node->right);
    case ASSIGN: {
        const struct node *place = node->left;
        int *cell = place->kind == VARIABLE ? &variables[place->value] : &array[evaluate(place->left)];
        return *cell = evaluate(node->right);
    }
    case IF: return evaluate(node->left) ? evaluate(node->right) : 0;
    case WHILE:
        while (evaluate(node->left)) evaluate(node->right);
        return 0;
    case BLOCK:
        for (node = node->left; node; node = node->next) evaluate(node);
        return 0;
    }
    return 0;
}

static u32 work(u32 seed) {
    node_count = 0;
    cursor = source;
    for (int i = 0; i < 26; i++) variables[i] = 0;
    variables['s' - 'a'] = seed;
    evaluate(block());
    return mix(variables['r' - 'a'], variables['t' - 'a']);
}

int main(void) { return check(work, 89, 0xbf9f9b96); }
