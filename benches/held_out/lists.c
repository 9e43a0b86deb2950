#include "../io.h"

typedef struct Node {
    int key;
    struct Node *next;
} Node;
Node *head, *spare;

static Node *new_node(void) {
    Node *node = spare;
    if (!node) return allocate(sizeof *node);
    spare = node->next;
    return node;
}

static void insert(int key) {
    Node *node = new_node(), *before = 0, *at = head;
    node->key = key;
    while (at && at->key < key) before = at, at = at->next;
    node->next = at;
    if (before) before->next = node;
    else head = node;
}

static Node *reverse(Node *at) {
    Node *done = 0;
    for (Node *next; at; at = next) next = at->next, at->next = done, done = at;
    return done;
}

int main(void) {
    unsigned seed = 11, hash = 0;
    for (int n = read_int(); n; n--) {
        for (int i = 200; i; i--) insert((seed = seed * 1664525 + 12345) >> 20);
        for (Node *at = reverse(head), *next; at; at = next) {
            hash = hash * 31 + at->key;
            next = at->next;
            at->next = spare;
            spare = at;
        }
        head = 0;
    }
    print_line(hash);
    flush();
}
