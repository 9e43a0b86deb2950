#include "../io.h"

// Children are indices into one pool, so that a node is as small as on MIPS. The root is never a child.
struct node {
    int count, child[8];
};

static struct node *pool;
static unsigned state = 12345;

static void make_word(unsigned char *buffer) {
    state = state * 214013 + 2531011;
    unsigned bits = state >> 14;
    for (int length = (state >> 30) + 2; length; length--, bits >>= 3) *buffer++ = (bits & 7) + 'a';
    *buffer = 0;
}

static struct node *new_node(void) {
    struct node *node = allocate(sizeof *node);
    *node = (struct node){0};
    return node;
}

static int insert(struct node *node, const unsigned char *word) {
    for (; *word; word++) {
        int *link = &node->child[*word - 'a'];
        if (!*link) *link = new_node() - pool;
        node = pool + *link;
    }
    return ++node->count;
}

static int letters(const struct node *node, int depth) {
    int sum = node->count * depth;
    for (int i = 0; i < 8; i++) sum += node->child[i] ? letters(pool + node->child[i], depth + 1) : 0;
    return sum;
}

int main(void) {
    unsigned char word[8];
    unsigned checksum = 0;
    int n = read_int();
    pool = new_node();
    do {
        make_word(word);
        checksum += insert(pool, word);
        if ((--n & 8191) == 0) checksum ^= letters(pool, 0);
    } while (n);
    print_line(checksum);
    flush();
}
