#include "../io.h"

#include <math.h>

static double sine(double x) {
    double sum = x, term = x, square = -(x * x);
    int k = 2;
    do {
        term = term * square / ((k + 1) * k);
        sum += term;
        k += 2;
    } while (!(fabs(term) < 1e-12));
    return sum;
}

static double curve(double x) { return sine(x) * x; }

int main(void) {
    int strips = read_int() * 2;
    double width = 3.0 / strips, sum = curve(3.0);
    for (int i = 1; i < strips; i++) sum += curve(i * width) * (i & 1 ? 4.0 : 2.0);
    print_line(sum * width / 3.0 * 1e8);
    flush();
}
