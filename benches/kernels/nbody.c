#include <math.h>

#include "../io.h"

enum { X, Y, VX, VY, MASS };
static float bodies[6][5] = {
    {0, 0, 0, 0, 9},          {2, 0, 0, 2, 1},       {-3, 0.5, 0.25, -1.5, 0.5},
    {0.5, 4, -1.25, 0, 0.75}, {1, -5, 1, 0.25, 1.5}, {-6, -2, 0.5, -1, 0.25},
};
static const float dt = 0.0078125, soften = 0.125, wall = 8, scale = 1000;

static void pull(float *body, const float *other) {
    float dx = other[X] - body[X], dy = other[Y] - body[Y];
    float square = dx * dx + dy * dy + soften;
    float force = other[MASS] * dt / (square * sqrtf(square));
    body[VX] += dx * force;
    body[VY] += dy * force;
}

static void drift(float *axis) {
    float place = axis[X] + axis[VX] * dt;
    if (wall < fabsf(place)) axis[VX] /= -2;
    else axis[X] = place;
}

int main(void) {
    int n = read_int();
    do {
        for (int i = 0; i < 6; i++)
            for (int j = 0; j < 6; j++)
                if (i != j) pull(bodies[i], bodies[j]);
        for (int i = 0; i < 6; i++) {
            drift(&bodies[i][X]);
            drift(&bodies[i][Y]);
        }
    } while (--n > 0);
    for (int i = 0; i < 6; i++) print_line(bodies[i][X] * scale);
    flush();
}
