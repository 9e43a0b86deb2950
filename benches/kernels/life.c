#include "../io.h"

typedef struct {
    unsigned char rows, cols, cells[2400];
} Board;
static Board board_a = {40, 60, {0}}, board_b = {40, 60, {0}};

static int get_cell(const Board *board, int row, int col) {
    if (row < 0 || col < 0 || row >= board->rows || col >= board->cols) return -1;
    return board->cells[row * board->cols + col];
}

static int neighbours(const Board *board, int row, int col) {
    int count = 0;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if ((down | across) && get_cell(board, row + down, col + across) > 0) count++;
    return count;
}

static void step(const Board *from, Board *to) {
    unsigned char *out = to->cells;
    int row = 0;
    do {
        int col = 0;
        do {
            int count = neighbours(from, row, col);
            *out++ = count == 3 ? 1 : count != 2 ? 0 : get_cell(from, row, col);
        } while (++col < from->cols);
    } while (++row < from->rows);
}

int main(void) {
    int n = read_int();
    Board *now = &board_a, *next = &board_b;
    unsigned seed = 1;
    for (int i = 0; i < 2400; i++) {
        seed = seed * 22695477 + 1;
        now->cells[i] = seed >> 31;
    }
    do {
        step(now, next);
        Board *old = now;
        now = next;
        next = old;
    } while (--n > 0);
    for (int i = 0; i < 2400; i++) print_char(now->cells[i] + 48);
    print_char('\n');
    flush();
}
