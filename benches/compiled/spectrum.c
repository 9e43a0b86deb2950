// Floating point: noise goes through a chain of filters in singles, and then through a fast Fourier
// transform in doubles.
#include "check.h"

enum { POINTS = 1024, STAGES = 4 };

struct complex {
    double real, imaginary;
};

struct filter {
    float gain, feedback[2], memory[2];
};

static struct complex points[POINTS], roots[POINTS / 2];
static struct filter filters[STAGES];
static double power[POINTS / 2];

static struct complex times(struct complex a, struct complex b) {
    return (struct complex){a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}

// e to the power of i times the angle, by its series.
static struct complex turn(double angle) {
    struct complex sum = {1, 0}, term = {1, 0};
    for (int k = 1; k < 28; k++) {
        term = times(term, (struct complex){0, angle / k});
        sum.real += term.real;
        sum.imaginary += term.imaginary;
    }
    return sum;
}

static float apply(struct filter *filter, float sample) {
    float out = sample * filter->gain + filter->feedback[0] * filter->memory[0] - filter->feedback[1] * filter->memory[1];
    if (out > 4.0f) out = 4.0f;
    if (out < -4.0f) out = -4.0f;
    filter->memory[1] = filter->memory[0];
    return filter->memory[0] = out;
}

static void transform(struct complex *x) {
    for (int i = 1, j = 0; i < POINTS; i++) {
        int bit = POINTS / 2;
        for (; j & bit; bit >>= 1) j ^= bit;
        j |= bit;
        if (i < j) {
            struct complex kept = x[i];
            x[i] = x[j];
            x[j] = kept;
        }
    }
    for (int half = 1; half < POINTS; half *= 2) {
        int stride = POINTS / 2 / half;
        for (int start = 0; start < POINTS; start += 2 * half) {
            for (int k = 0; k < half; k++) {
                struct complex *low = &x[start + k], *high = low + half, odd = times(*high, roots[k * stride]);
                *high = (struct complex){low->real - odd.real, low->imaginary - odd.imaginary};
                *low = (struct complex){low->real + odd.real, low->imaginary + odd.imaginary};
            }
        }
    }
}

static u32 work(u32 seed) {
    for (int i = 0; i < POINTS / 2; i++) {
        roots[i] = turn(-6.283185307179586 * i / POINTS);
        power[i] = 0;
    }
    for (int i = 0; i < STAGES; i++) filters[i] = (struct filter){0.75f, {0.9f - 0.3f * i, 0.5f}, {0, 0}};
    for (int frame = 0; frame < 64; frame++) {
        for (int i = 0; i < POINTS; i++) {
            float sample = (int)next_random(&seed) / 8388608.0f - 1.0f;
            for (int stage = 0; stage < STAGES; stage++) sample = apply(&filters[stage], sample);
            points[i] = (struct complex){sample, 0};
        }
        transform(points);
        for (int i = 0; i < POINTS / 2; i++)
            power[i] += points[i].real * points[i].real + points[i].imaginary * points[i].imaginary;
    }
    u32 hash = 0;
    for (int i = 0; i < POINTS / 2; i++) hash = mix(hash, (int)(power[i] * 16));
    return hash;
}

int main(void) { return check(work, 130, 0xf1d6d55f); }
