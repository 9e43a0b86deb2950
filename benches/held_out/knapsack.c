#include "../io.h"

int best[1001];
short values[] = {360, 83, 59,  130, 431, 67,  230, 52, 93,  125, 670, 892,
                  600, 38, 48,  147, 78,  256, 63,  17, 120, 164, 432, 35};
unsigned char weights[] = {70,  12, 30, 22, 80, 94, 11, 81, 70, 64, 159, 218,
                           120, 36, 23, 48, 15, 42, 9,  3,  42, 47, 152, 32};

static int max(int a, int b) { return a > b ? a : b; }

int main(void) {
    unsigned sum = 0;
    for (int n = read_int(); n; n--) {
        for (int c = 0; c <= 1000; c++) best[c] = 0;
        for (int i = 0; i != 24; i++) {
            int weight = weights[i], value = values[i];
            for (int c = 1000; c >= weight; c--) best[c] = max(best[c], best[c - weight] + value);
        }
        sum += best[1000];
        values[n % 24]++;
    }
    print_line(sum);
    flush();
}
