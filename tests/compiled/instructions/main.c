/* Each instruction that MARS lacks, on awkward operands. One line has the hash of its results. */
#include "../print.h"

static const u32 words[] = {0, 1, 31, 37, 0x80, 0x7fff, 0x12348765, 0x80000000, 0xffffffff};
static const double reals[] = {0.1, 3, 1e10, -7.25, __builtin_nan("")};
static u32 hash;

static NOINLINE void add_word(u32 word) { hash = (hash ^ word ^ hash >> 15) * 0x9e3779b1; }

static NOINLINE void add_real(double real) {
    union { double real; u32 words[2]; } both = {real == real ? real : 42};
    add_word(both.words[0]);
    add_word(both.words[1]);
}

static NOINLINE void finish(const char *name) {
    while (*name) put(*name++);
    put(' ');
    for (int shift = 28; shift >= 0; shift -= 4) put("0123456789abcdef"[hash >> shift & 15]);
    put('\n');
    hash = 0;
}

static NOINLINE void on_words(const char *name, u32 (*instruction)(u32, u32)) {
    for (int i = 0; i < COUNT(words); i++)
        for (int j = 0; j < COUNT(words); j++) add_word(instruction(words[i], words[j]));
    finish(name);
}

static NOINLINE void on_reals(const char *name, double (*instruction)(double, double)) {
    for (int i = 0; i < COUNT(reals); i++)
        for (int j = 0; j < COUNT(reals); j++) add_real(instruction(reals[i], reals[j]));
    finish(name);
}

/* %0 is read and written, and %1 is read. */
#define WORDS(name, text) { \
    u32 run(u32 a, u32 b) { __asm__(text : "+r"(a) : "r"(b)); return a; } \
    on_words(name, run); }
#define REALS(name, type, text) { \
    double run(double x, double y) { \
        type a = x, b = y; \
        __asm__(text : "+&f"(a) : "f"(b) : "$2", "$3", "$fcc3"); \
        return a; \
    } \
    on_reals(name, run); }
#define BOTH(name, operands) \
    REALS(name ".s", float, name ".s " operands) REALS(name ".d", double, name ".d " operands)
#define COMPARE(name) \
    REALS("c." name ".s", float, "c." name ".s $fcc3, %0, %1; neg.s %0, %1; movt.s %0, %1, $fcc3") \
    REALS("c." name ".d", double, "c." name ".d $fcc3, %0, %1; neg.d %0, %1; movt.d %0, %1, $fcc3")
#define FRAME(text) "addiu $sp, $sp, -16; li $2, 8; " text "; addiu $sp, $sp, 16"
#define LIKELY(branch) ".set push; .set noreorder; " branch " 1f; addiu %0, %0, 5; sll %0, %0, 1; 1: .set pop"

int main(void) {
    WORDS("seb", "seb %0, %1")
    WORDS("seh", "seh %0, %1")
    WORDS("wsbh", "wsbh %0, %1")
    WORDS("rotr", "rotr %0, %1, 5; rotr %0, %0, 0; ror %0, %0, 31; rol %0, %0, 9")
    WORDS("rotrv", "rotrv %0, %0, %1")
    WORDS("ext", "ext %0, %1, 3, 13")
    WORDS("ext all", "ext %0, %1, 0, 32")
    WORDS("ext top", "ext %0, %1, 31, 1")
    WORDS("ins", "ins %0, %1, 3, 13")
    WORDS("ins all", "ins %0, %1, 0, 32")
    WORDS("ins top", "ins %0, %1, 31, 1")
    WORDS("hints", "sync; ehb; pref 0, 4(%1); prefx 1, %1(%0)")
    WORDS("beqzl", LIKELY("beqzl %1,"))
    WORDS("bnel", LIKELY("bnel %0, %1,"))
    REALS("mfhc1", double, "mfhc1 $2, %1; mthc1 $2, %0")
    REALS("swxc1", float, FRAME("swxc1 %1, $2($sp); l.s %0, 8($sp)"))
    REALS("lwxc1", float, FRAME("s.s %1, 8($sp); lwxc1 %0, $2($sp)"))
    REALS("sdxc1", double, FRAME("sdxc1 %1, $2($sp); l.d %0, 8($sp)"))
    REALS("ldxc1", double, FRAME("s.d %1, 8($sp); ldxc1 %0, $2($sp)"))
    REALS("bc1tl", double, ".set push; .set noreorder; c.lt.d %0, %1; bc1tl 1f; neg.d %0, %0; add.d %0, %0, %1; 1: .set pop")
    BOTH("madd", "%0, %0, %1, %1")
    BOTH("msub", "%0, %1, %0, %1")
    BOTH("nmadd", "%0, %0, %1, %1")
    BOTH("nmsub", "%0, %1, %0, %1")
    BOTH("recip", "%0, %1")
    BOTH("rsqrt", "%0, %1")
    COMPARE("f") COMPARE("un") COMPARE("ueq") COMPARE("olt") COMPARE("ult") COMPARE("ole") COMPARE("ule")
    COMPARE("sf") COMPARE("ngle") COMPARE("seq") COMPARE("ngl") COMPARE("nge") COMPARE("ngt")
    return 0;
}
