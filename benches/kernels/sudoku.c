#include "../io.h"

static signed char easy[81] = {
    0, 2, 0, 5, 0, 1, 0, 9, 0,
    8, 0, 0, 2, 0, 3, 0, 0, 6,
    0, 3, 0, 0, 6, 0, 0, 7, 0,
    0, 0, 1, 0, 0, 0, 6, 0, 0,
    5, 4, 0, 0, 0, 0, 0, 1, 9,
    0, 0, 2, 0, 0, 0, 7, 0, 0,
    0, 9, 0, 0, 3, 0, 0, 8, 0,
    2, 0, 0, 8, 0, 4, 0, 0, 7,
    0, 1, 0, 9, 0, 7, 0, 6, 0,
};
static signed char hard[81] = {
    8, 1, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 3, 6, 0, 0, 0, 0, 0,
    0, 7, 0, 0, 9, 0, 2, 0, 0,
    0, 5, 0, 0, 0, 7, 0, 0, 0,
    0, 0, 0, 0, 4, 5, 7, 0, 0,
    0, 0, 0, 1, 0, 0, 0, 3, 0,
    0, 0, 1, 0, 0, 0, 0, 6, 8,
    0, 0, 8, 5, 0, 0, 0, 1, 0,
    0, 9, 0, 0, 0, 0, 4, 0, 0,
};
static signed char rSet[9], cSet[9], gSet[9], FINISHED;

static int isSolution(int row, int col) { return row == 8 && col == 8; }

static void printSolution(const signed char *cells) {
    print_string("Solution: \n");
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            print_int(*cells++);
            print_char(' ');
        }
        print_string("\n");
    }
}

static int rowSet(const signed char *cells, int row) {
    int count = 0;
    for (const signed char *cell = cells + row * 9, *end = cell + 9; cell != end; cell++)
        if (*cell) rSet[count++] = *cell;
    return count;
}

static int colSet(const signed char *cells, int col) {
    int count = 0;
    for (int at = col; at != col + 81; at += 9)
        if (cells[at]) cSet[count++] = cells[at];
    return count;
}

static int gridSet(const signed char *cells, int row, int col) {
    int corner = (row - row % 3) * 9 + col - col % 3, count = 0;
    for (int start = corner; start != corner + 27; start += 9)
        for (int at = start; at != start + 3; at++)
            if (cells[at]) gSet[count++] = cells[at];
    return count;
}

static int setContains(const signed char *set, int count, int value) {
    for (const signed char *end = set + count; set != end;)
        if (*set++ == value) return 1;
    return 0;
}

static int constructCandidates(const signed char *cells, int row, int col, signed char *candidates) {
    int inRow = rowSet(cells, row), inCol = colSet(cells, col), inGrid = gridSet(cells, row, col);
    int count = 0;
    for (int value = 1; value <= 9; value++) {
        if (setContains(rSet, inRow, value)) continue;
        if (setContains(cSet, inCol, value)) continue;
        if (setContains(gSet, inGrid, value)) continue;
        candidates[count++] = value;
    }
    return count;
}

static void sudoku(signed char *cells, int x, int y) {
    print_string("Sudoku [");
    print_int(x);
    print_string("][");
    print_int(y);
    print_string("]\n");
    if (isSolution(x, y)) {
        printSolution(cells);
        FINISHED = 1;
        return;
    }
    if (++y > 8) {
        x++;
        y = 0;
    }
    signed char *cell = cells + x * 9 + y, candidates[9];
    if (*cell) {
        sudoku(cells, x, y);
        return;
    }
    int candidateLength = constructCandidates(cells, x, y, candidates);
    for (int i = 0; i < candidateLength; i++) {
        *cell = candidates[i];
        sudoku(cells, x, y);
        *cell = 0;
        if (FINISHED) return;
    }
}

int main(void) {
    for (int n = read_int(); n > 0; n--) {
        FINISHED = 0;
        sudoku(n & 15 ? easy : hard, 0, -1);
    }
    flush();
}
