// A table-driven state machine: splits made-up source text into tokens, and counts each kind.
#include "check.h"

enum { LENGTH = 1 << 16 };
enum class { OTHER, LETTER, DIGIT, BLANK, NEWLINE, DOT, QUOTE, BACKSLASH, SLASH, STAR, EQUALS, CLASSES };
// A move to START ends the token before the character.
enum state { START, NAME, WHOLE, REAL, SPACE, STRING, ESCAPE, DIVIDE, LINE, COMMENT, CLOSING, SIGN, DONE, STATES };

static const u8 moves[STATES][CLASSES] = {
    [START] = {SIGN, NAME, WHOLE, SPACE, SPACE, DONE, STRING, DONE, DIVIDE, SIGN, SIGN},
    [NAME] = {[LETTER] = NAME, [DIGIT] = NAME},
    [WHOLE] = {[DIGIT] = WHOLE, [DOT] = REAL},
    [REAL] = {[DIGIT] = REAL},
    [SPACE] = {[BLANK] = SPACE, [NEWLINE] = SPACE},
    [STRING] = {STRING, STRING, STRING, STRING, START, STRING, DONE, ESCAPE, STRING, STRING, STRING},
    [ESCAPE] = {STRING, STRING, STRING, STRING, STRING, STRING, STRING, STRING, STRING, STRING, STRING},
    [DIVIDE] = {[SLASH] = LINE, [STAR] = COMMENT, [EQUALS] = DONE},
    [LINE] = {LINE, LINE, LINE, LINE, START, LINE, LINE, LINE, LINE, LINE, LINE},
    [COMMENT] = {COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, CLOSING, COMMENT},
    [CLOSING] = {COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, COMMENT, DONE, CLOSING, COMMENT},
    [SIGN] = {[EQUALS] = DONE},
};

static const char *const phrases[16] = {
    "count", "index2 ", " = ", "3.25", "1024", " <= ", ";\n    ", "(", ") ", " / ", " * ", "while ",
    "\"a \\\"quoted\\\" word\"", "// to the end\n", "/* a * remark */", "item.next",
};

static u8 text[LENGTH + 32], classes[256];
static unsigned short counts[STATES];

static void classify(void) {
    for (int c = 'a'; c <= 'z'; c++) classes[c] = classes[c - 'a' + 'A'] = LETTER;
    for (int c = '0'; c <= '9'; c++) classes[c] = DIGIT;
    for (int i = 0; i < 8; i++) classes[(u8) " \n.\"\\/*="[i]] = BLANK + i;
}

static u32 scan(const u8 *at, const u8 *end) {
    u32 hash = 0;
    while (at < end) {
        const u8 *start = at;
        int state = START;
        for (int next; at < end && (next = moves[state][classes[*at]]) != START; at++) state = next;
        counts[state]++;
        if (state != SPACE) hash = mix(hash, state << 16 | (at - start));
    }
    return hash;
}

static u32 work(u32 seed) {
    u32 hash = 0;
    classify();
    for (int length = 0; length < LENGTH;)
        for (const char *c = phrases[next_random(&seed) >> 20]; *c; c++) text[length++] = *c;
    for (int i = 0; i < STATES; i++) counts[i] = 0;
    for (int skipped = 0; skipped < 8; skipped++) hash = mix(hash, scan(text + 1001 * skipped, text + LENGTH));
    for (int i = 0; i < STATES; i++) hash = mix(hash, counts[i]);
    return hash;
}

int main(void) { return check(work, 62, 0xc557a9b0); }
