// The twin of tents.asm and of asm/tents, where the functions are explained.
#include "../io.h"

enum { ROW = 16, COLUMNS = 16, BATCH = 16 };

struct tree {
    int square, paired, failures;
};

static int size;
static unsigned char board[256], sums[32], needed[32], blocked[256], wanted[256], confined[128];
static char typed[80];
static struct tree trees[144], *trees_end;
static const int sides[] = {-16, -1, 1, 16};

static int read_sums(int line) {
    read_string(typed, sizeof typed);
    for (int i = 0; i < size; i++) {
        int sum = typed[i] - '0';
        if (sum < 0 || sum > (size + 1) >> 1) return 0;
        sums[++line] = sum;
    }
    return 1;
}

static int read_rows(void) {
    for (int row = 1; row <= size; row++) {
        read_string(typed, sizeof typed);
        for (int i = 0; i < size; i++) {
            if (typed[i] != '.' && typed[i] != 'T') return 0;
            board[row * ROW + i + 1] = typed[i];
        }
    }
    return 1;
}

static int read_puzzle(void) {
    size = read_int();
    return size >= 2 && size <= 12 && read_sums(0) && read_sums(COLUMNS) && read_rows();
}

static void print_border(void) {
    print_string("+-");
    for (int left = size; left != 0; left--) print_string("--");
    print_string("+\n");
}

static void print_row(int row) {
    print_string("| ");
    for (int column = 1; column <= size; column++) {
        print_char(board[row * ROW + column]);
        print_char(' ');
    }
    print_string("| ");
    print_line(sums[row]);
}

static void print_board(void) {
    print_border();
    for (int row = 1; row <= size; row++) print_row(row);
    print_border();
    print_char(' ');
    for (int column = 1; column <= size; column++) {
        print_char(' ');
        print_int(sums[COLUMNS + column]);
    }
    print_string("\n\n");
}

static int is_free(int square) {
    return !blocked[square] && needed[square >> 4] && needed[COLUMNS + (square & 15)];
}

static void confine(int first, int last) { confined[4 * last + last - first]++; }

static int survey_tree(int tree) {
    int count = 0, top = ROW, bottom = 0, left = ROW, right = 0;
    for (int side = 0; side < 4; side++) {
        int square = tree + sides[side];
        if (!is_free(square)) continue;
        count++;
        wanted[square] = 1;
        bottom = square >> 4;
        if (bottom < top) top = bottom;
        int column = square & 15;
        if (column < left) left = column;
        if (right < column) right = column;
    }
    if (count) {
        confine(top, bottom);
        confine(COLUMNS + left, COLUMNS + right);
    }
    return count;
}

static int check_bands(int base) {
    for (int first = base + 1, end = base + size; first <= end; first++) {
        int spare = 0;
        for (int last = first; last <= end; last++) {
            const unsigned char *ending = confined + 4 * last;
            spare += needed[last] - ending[0];
            if (last - first >= 1) spare -= ending[1];
            if (last - first >= 2) spare -= ending[2];
            if (spare < 0) return 0;
        }
    }
    return 1;
}

static int check_room(int base, int across, int along) {
    for (int line = base + 1, margin = across; line <= base + size; line++, margin += across) {
        for (int left = needed[line], square = margin; left != 0;) {
            square += along;
            if (square > margin + size * along) return 0;
            if (!wanted[square]) continue;
            square += along;
            left--;
        }
    }
    return 1;
}

static struct tree *choose_tree(void) {
    memset(wanted, 0, sizeof wanted);
    memset(confined, 0, sizeof confined);
    struct tree *best = NULL;
    int fewest = 0;
    for (struct tree *tree = trees; tree != trees_end; tree++) {
        if (tree->paired) continue;
        int choices = survey_tree(tree->square);
        if (choices-- == 0) {
            tree->failures++;
            return NULL;
        }
        if (!best || choices * best->failures < fewest * tree->failures) {
            best = tree;
            fewest = choices;
        }
    }
    if (!check_bands(0) || !check_bands(COLUMNS)) return NULL;
    return check_room(0, ROW, 1) && check_room(COLUMNS, 1, ROW) ? best : NULL;
}

static void change_square(int square, int change, int shown) {
    board[square] = shown;
    needed[square >> 4] -= change;
    needed[COLUMNS + (square & 15)] -= change;
    for (int start = square - 17; start != square + 31; start += ROW)
        for (int near = start; near != start + 3; near++) blocked[near] += change;
}

static int search(int left) {
    if (left == 0) return 1;
    struct tree *tree = choose_tree();
    if (!tree) return 0;
    tree->paired = 1;
    for (int side = 0; side < 4; side++) {
        int square = tree->square + sides[side];
        if (!is_free(square)) continue;
        change_square(square, 1, 'A');
        if (search(left - 1)) return 1;
        change_square(square, -1, '.');
    }
    tree->paired = 0;
    tree->failures++;
    return 0;
}

static int find_trees(int *coordinates) {
    trees_end = trees;
    for (int square = 0; square < 256; square++) {
        blocked[square] = 1;
        int row = square >> 4, column = square & 15;
        if (row == 0 || column == 0 || row > size || column > size) continue;
        if (board[square] == '.') {
            blocked[square] = 0;
            continue;
        }
        *trees_end++ = (struct tree){square, 0, 1};
        *coordinates += row + column;
    }
    return trees_end - trees;
}

static int check_totals(int count, int coordinates) {
    int parity = coordinates + count, in_rows = 0, in_columns = 0;
    for (int line = size; line != 0; line--) {
        in_rows += needed[line] = sums[line];
        in_columns += needed[COLUMNS + line] = sums[COLUMNS + line];
        parity += (sums[line] + sums[COLUMNS + line]) * line;
    }
    return in_rows == count && in_columns == count && !(parity & 1);
}

static int solve(void) {
    int coordinates = 0, count = find_trees(&coordinates);
    return check_totals(count, coordinates) && search(count);
}

int main(void) {
    for (int left = read_int() * BATCH; left > 0 && read_puzzle(); left--) {
        if (!solve()) print_string("Impossible\n");
        print_board();
    }
    flush();
}
