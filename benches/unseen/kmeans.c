#include "../io.h"

static float xs[500], ys[500], centre_x[8], centre_y[8], sum_x[8], sum_y[8];
static int members[8], seed = 99;

static float coordinate(void) {
    seed = seed * 172 % 30307;
    return seed % 10000 / 100.0f;
}

static float distance(float x, float y, float to_x, float to_y) {
    float dx = x - to_x, dy = y - to_y;
    return dx * dx + dy * dy;
}

static void print_hundredths(float value, const char *after) {
    print_int(value * 100.0f);
    print_string(after);
}

int main(void) {
    int n = read_int();
    for (int i = 0; i < 500; i++) {
        xs[i] = coordinate();
        ys[i] = coordinate();
    }
    for (int k = 0; k < 8; k++) {
        centre_x[k] = xs[k];
        centre_y[k] = ys[k];
    }
    for (; n > 0; n--) {
        for (int k = 0; k < 8; k++) sum_x[k] = sum_y[k] = members[k] = 0;
        for (int i = 0; i < 500; i++) {
            float x = xs[i], y = ys[i], least = 1000000.0f;
            int nearest = 0;
            for (int k = 0; k < 8; k++) {
                float square = distance(x, y, centre_x[k], centre_y[k]);
                if (square < least) {
                    least = square;
                    nearest = k;
                }
            }
            sum_x[nearest] += x;
            sum_y[nearest] += y;
            members[nearest]++;
        }
        for (int k = 0; k < 8; k++) {
            if (!members[k]) continue;
            centre_x[k] = sum_x[k] / members[k];
            centre_y[k] = sum_y[k] / members[k];
        }
        xs[n % 500] = coordinate();
    }
    for (int k = 0; k < 8; k++) {
        print_hundredths(centre_x[k], ", ");
        print_hundredths(centre_y[k], "\n");
    }
    flush();
}
