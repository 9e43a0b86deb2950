#include <math.h>

#include "../io.h"

static int escape(double x, double y) {
    double re = x, im = y;
    int count = 0;
    do {
        double re2 = re * re, im2 = im * im;
        if (!(re2 + im2 <= 4.0)) break;
        im = re * im;
        im = im + im + y;
        re = re2 - im2 + x;
    } while (++count < 100);
    return count;
}

int main(void) {
    int n = read_int();
    double step = 2.5 / n;
    for (int row = 0; row < n; row++) {
        double y = row * step + -1.25;
        float squares = 0;
        for (int column = 0; column < n; column++) {
            float time = escape(column * step + -2.0, y);
            squares += time * time;
        }
        print_line(sqrtf(squares / n) * 100.0f);
    }
    flush();
}
