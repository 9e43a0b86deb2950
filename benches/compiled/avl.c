// Structs and pointers: accounts in an AVL tree, opened, changed and closed at random.
#include "check.h"

enum { KEYS = 2048 };

struct account {
    struct account *child[2];
    unsigned short key;
    signed char height;
    u8 visits;
    int balance;
};

static struct account pool[KEYS], *spare;

static int height(const struct account *node) { return node ? node->height : 0; }

static void measure(struct account *node) {
    int left = height(node->child[0]), right = height(node->child[1]);
    node->height = 1 + (left > right ? left : right);
}

// Lifts the child on that side.
static struct account *rotate(struct account *node, int side) {
    struct account *top = node->child[side];
    node->child[side] = top->child[!side];
    top->child[!side] = node;
    measure(node);
    measure(top);
    return top;
}

static struct account *rebalance(struct account *node) {
    int lean = height(node->child[1]) - height(node->child[0]);
    if (lean >= -1 && lean <= 1) {
        measure(node);
        return node;
    }
    int side = lean > 0;
    struct account *heavy = node->child[side];
    if (height(heavy->child[!side]) > height(heavy->child[side])) node->child[side] = rotate(heavy, !side);
    return rotate(node, side);
}

static struct account *deposit(struct account *node, int key, int amount) {
    if (!node) {
        node = spare;
        spare = node->child[0];
        *node = (struct account){.key = key, .height = 1, .balance = amount};
        return node;
    }
    if (key == node->key) {
        node->balance += amount;
        node->visits++;
        return node;
    }
    int side = key > node->key;
    node->child[side] = deposit(node->child[side], key, amount);
    return rebalance(node);
}

static struct account *detach_least(struct account *node, struct account **least) {
    if (!node->child[0]) {
        *least = node;
        return node->child[1];
    }
    node->child[0] = detach_least(node->child[0], least);
    return rebalance(node);
}

static struct account *close_account(struct account *node, int key) {
    if (!node) return 0;
    if (key != node->key) {
        int side = key > node->key;
        node->child[side] = close_account(node->child[side], key);
        return rebalance(node);
    }
    struct account *left = node->child[0], *right = node->child[1], *heir;
    node->child[0] = spare;
    spare = node;
    if (!right) return left;
    right = detach_least(right, &heir);
    heir->child[0] = left;
    heir->child[1] = right;
    return rebalance(heir);
}

static u32 audit(const struct account *node, u32 hash) {
    if (!node) return hash;
    hash = mix(audit(node->child[0], hash), node->balance + node->visits * node->height);
    return audit(node->child[1], hash);
}

static u32 work(u32 seed) {
    struct account *root = 0;
    u32 hash = 0;
    spare = 0;
    for (int i = 0; i < KEYS; i++) {
        pool[i].child[0] = spare;
        spare = &pool[i];
    }
    for (int i = 1; i <= 20000; i++) {
        u32 choice = next_random(&seed);
        int key = (choice >> 10) % KEYS;
        root = choice % 3 ? deposit(root, key, (int)(choice & 255) - 100) : close_account(root, key);
        if (i % 1000 == 0) hash = audit(root, hash);
    }
    return hash;
}

int main(void) { return check(work, 82, 0x9f62972b); }
