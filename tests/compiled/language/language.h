#include "../print.h"

#ifndef ROUNDS
#define ROUNDS 200
#endif

/* Knows %d, %x (32 bits), %X (64 bits), %f (the bits of a double) and %s. */
void print(const char *format, ...);

/* Gives its argument, where the optimiser cannot see. */
int hide(int);
u32 random_word(void);
u64 mix(u64 hash, u64 value);

void control(void);
void integers(void);
void reals(void);
void data(void);
