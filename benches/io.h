// MARS's console and heap services for the C twins, on buffers of their own: printf would
// make the twins many times slower than the programs they stand for.
#pragma once
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char out_buffer[1 << 16], in_buffer[1 << 16];
static size_t out_length, in_next, in_length;

static void flush(void) {
    for (size_t done = 0; done < out_length;) {
        ssize_t written = write(1, out_buffer + done, out_length - done);
        if (written < 0) exit(1);
        done += written;
    }
    out_length = 0;
}

// Room for `size` more bytes, which is never more than the buffer holds.
static inline char *reserve(size_t size) {
    if (out_length + size > sizeof out_buffer) flush();
    return out_buffer + out_length;
}

static inline void print_char(int c) {
    char *end = reserve(1);
    out_length++;
    *end = c;
}

static inline void print_string(const char *text) {
    size_t size = strlen(text);
    char *end = reserve(size);
    out_length += size;
    memcpy(end, text, size);
}

static inline void print_int(int value) {
    char *end = reserve(11);
    unsigned magnitude = value;
    if (value < 0) {
        *end++ = '-';
        magnitude = -magnitude;
    }
    end++;
    for (unsigned long long power = 10; power <= magnitude; power *= 10) end++;
    out_length = end - out_buffer;
    do *--end = '0' + magnitude % 10;
    while (magnitude /= 10);
}

static inline void print_line(int value) {
    print_int(value);
    print_char('\n');
}

// The next byte, or -1 at the end of input.
static inline int read_byte(void) {
    if (in_next == in_length) {
        ssize_t size = read(0, in_buffer, sizeof in_buffer);
        if (size <= 0) return -1;
        in_next = 0;
        in_length = size;
    }
    return (unsigned char)in_buffer[in_next++];
}

// Takes a whole line.
static inline int read_int(void) {
    int sign = 1, value = 0;
    for (int c; (c = read_byte()) != '\n' && c >= 0;) {
        if (c == '-') sign = -1;
        else if (c >= '0' && c <= '9') value = value * 10 + (c - '0');
    }
    return sign * value;
}

// Takes a whole line and keeps size - 1 bytes of it.
static inline void read_string(char *text, int size) {
    for (int c; (c = read_byte()) >= 0;) {
        if (--size > 0) *text++ = c;
        if (c == '\n') break;
    }
    *text = 0;
}

// As cheap as MARS's sbrk, which malloc is not. Twice MARS's heap, as pointers are twice as wide.
static inline void *allocate(size_t size) {
    static _Alignas(8) char heap[8 << 20];
    static size_t used;
    used += size;
    return heap + used - size;
}
