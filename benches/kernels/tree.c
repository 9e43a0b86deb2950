#include "../io.h"

struct node {
    int key, count;
    struct node *left, *right, *next;
};

static struct node *root, *head;
static unsigned seed = 2463534;

static unsigned xorshift(void) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    return seed ^= seed << 5;
}

static void insert(int key) {
    struct node **link = &root;
    for (struct node *node; (node = *link);) {
        if (key == node->key) {
            node->count++;
            return;
        }
        if (key > node->key) link = &node->right;
        else link = &node->left;
    }
    struct node *node = allocate(sizeof *node);
    *node = (struct node){key, 1, NULL, NULL, head};
    *link = head = node;
}

static int height(const struct node *node) {
    if (!node) return 0;
    int left = height(node->left), right = height(node->right);
    return (right >= left ? right : left) + 1;
}

int main(void) {
    int left = read_int();
    unsigned checksum = 0;
    do {
        do insert(xorshift() & 0x1fff);
        while (--left & 0xfff);
        checksum += height(root);
        for (struct node *node = head; node; node = node->next) checksum += node->count;
    } while (left > 0);
    print_line(checksum);
    flush();
}
