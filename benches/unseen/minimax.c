#include "../io.h"

static char board[9];
static signed char lines[24] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 3, 6, 1, 4, 7, 2, 5, 8, 0, 4, 8, 2, 4, 6};
static int results[3], positions;

static void open_at(int square, char mark) {
    while (board[square % 9] != '.') square++;
    board[square % 9] = mark;
}

static int has_won(char mark) {
    for (const signed char *line = lines; line < lines + 24; line += 3)
        if (board[line[0]] == mark && board[line[1]] == mark && board[line[2]] == mark) return 1;
    return 0;
}

static int minimax(char mark) {
    positions++;
    char other = mark == 'X' ? 'O' : 'X';
    if (has_won(other)) return -1;
    int best = -2;
    for (int square = 0; square < 9; square++) {
        if (board[square] != '.') continue;
        board[square] = mark;
        int value = -minimax(other);
        board[square] = '.';
        if (value > best) best = value;
    }
    return best == -2 ? 0 : best;
}

int main(void) {
    for (int n = read_int(); n > 0; n--) {
        for (int i = 0; i < 9; i++) board[i] = '.';
        open_at(n, 'X');
        open_at(n / 9, 'O');
        open_at(n / 81, 'X');
        results[minimax('O') + 1]++;
    }
    for (int i = 0; i < 3; i++) print_line(results[i]);
    print_line(positions);
    flush();
}
