#include "../io.h"

static signed char product[500], total[500];

static int times(signed char *digits, int length, int factor) {
    int i = 0, carry = 0;
    for (; i < length; i++) {
        int value = digits[i] * factor + carry;
        digits[i] = value % 10;
        carry = value / 10;
    }
    for (; carry; carry /= 10) digits[i++] = carry % 10;
    return i;
}

static int fact(int k) {
    if (k > 1) return times(product, fact(k - 1), k);
    product[0] = 1;
    return 1;
}

static void add_to(signed char *sum, const signed char *digits, int length) {
    int carry = 0;
    do {
        int value = *sum + carry;
        if (length > 0) value += *digits;
        carry = value >= 10;
        if (carry) value -= 10;
        *sum++ = value;
        digits++;
    } while (--length > 0 || carry);
}

int main(void) {
    for (int n = read_int(); n > 0; n--) add_to(total, product, fact((n & 15) + 192));
    int i = 499;
    while (!total[i]) i--;
    for (; i >= 0; i--) print_int(total[i]);
    print_char('\n');
    flush();
}
