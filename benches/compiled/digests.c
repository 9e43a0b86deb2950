// Hashing and checksums: SHA-256's compression with made-up constants, a table-driven CRC-32,
// Adler-32 and FNV-1a, each over the same 64 KiB.
#include "check.h"

enum { LENGTH = 1 << 16 };

static u8 message[LENGTH];
static u32 constants[64], crc_table[256];

static u32 rotate(u32 x, int n) { return x >> n | x << (32 - n); }

static void compress(u32 state[8], const u8 *block) {
    u32 w[64];
    for (int i = 0; i < 16; i++, block += 4) w[i] = (u32)block[0] << 24 | block[1] << 16 | block[2] << 8 | block[3];
    for (int i = 16; i < 64; i++) {
        u32 low = rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ w[i - 15] >> 3;
        u32 high = rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ w[i - 2] >> 10;
        w[i] = w[i - 16] + low + w[i - 7] + high;
    }
    u32 a = state[0], b = state[1], c = state[2], d = state[3];
    u32 e = state[4], f = state[5], g = state[6], h = state[7];
    for (int i = 0; i < 64; i++) {
        u32 first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constants[i] + w[i];
        u32 second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g, g = f, f = e, e = d + first;
        d = c, c = b, b = a, a = first + second;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

static u32 crc(const u8 *bytes, int length) {
    u32 value = ~0u;
    while (length--) value = crc_table[(value ^ *bytes++) & 255] ^ value >> 8;
    return ~value;
}

static u32 adler(const u8 *bytes, int length) {
    u32 low = 1, high = 0;
    for (int i = 0; i < length; i++) {
        low = (low + bytes[i]) % 65521;
        high = (high + low) % 65521;
    }
    return high << 16 | low;
}

static u32 fnv(const u8 *bytes, int length) {
    u32 value = 2166136261u;
    for (const u8 *end = bytes + length; bytes < end; bytes++) value = (value ^ *bytes) * 16777619;
    return value;
}

static u32 work(u32 seed) {
    u32 state[8];
    for (int i = 0; i < 8; i++) state[i] = next_random(&seed);
    for (int i = 0; i < 64; i++) constants[i] = next_random(&seed) * 257;
    for (int i = 0; i < LENGTH; i++) message[i] = next_random(&seed) >> 8;
    for (u32 i = 0; i < 256; i++) {
        u32 entry = i;
        for (int bit = 0; bit < 8; bit++) entry = entry & 1 ? entry >> 1 ^ 0xedb88320 : entry >> 1;
        crc_table[i] = entry;
    }
    for (int at = 0; at < LENGTH; at += 64) compress(state, message + at);
    u32 hash = mix(mix(crc(message, LENGTH), adler(message, LENGTH)), fnv(message, LENGTH));
    for (int i = 0; i < 8; i++) hash = mix(hash, state[i]);
    return hash;
}

int main(void) { return check(work, 180, 0x0b66693b); }
