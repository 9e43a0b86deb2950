#include "../io.h"

#include <math.h>

static void swap_rows(double *a, double *b) {
    for (int i = 0; i < 13; i++) {
        double kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

static void eliminate(double m[12][13]) {
    for (int k = 0; k < 12; k++) {
        int best = k;
        double largest = fabs(m[k][k]);
        for (int i = k + 1; i < 12; i++) {
            if (fabs(m[i][k]) > largest) {
                largest = fabs(m[i][k]);
                best = i;
            }
        }
        if (best != k) swap_rows(m[k], m[best]);
        for (int i = k + 1; i < 12; i++) {
            double factor = m[i][k] / m[k][k];
            for (int j = k; j < 13; j++) m[i][j] -= m[k][j] * factor;
        }
    }
}

static double substitute(double m[12][13]) {
    for (int i = 11; i >= 0; i--) {
        double rest = m[i][12];
        for (int j = i + 1; j != 12; j++) rest -= m[i][j] * m[j][12];
        m[i][12] = rest / m[i][i];
    }
    return m[0][12];
}

int main(void) {
    double m[12][13], sum = 0;
    int seed = 7;
    for (int n = read_int(); n > 0; n--) {
        for (int i = 0; i < 12; i++) {
            for (int j = 0; j <= 12; j++) {
                seed = seed * 171 % 30269;
                double value = (seed & 15) - 7;
                if (i + j == 11) value += 40.0;
                m[i][j] = value;
            }
        }
        eliminate(m);
        sum += substitute(m);
    }
    print_line(sum * 1000.0);
    flush();
}
