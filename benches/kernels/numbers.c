#include "../io.h"

static int power(int base, int exponent, int modulus) {
    int result = 1;
    base %= modulus;
    for (; exponent != 0; exponent /= 2) {
        if (exponent % 2 != 0) result = result * base % modulus;
        base = base * base % modulus;
    }
    return result;
}

static int gcd(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static int digit_sum(int n) {
    int sum = 0;
    do sum += n % 10;
    while (n /= 10);
    return sum;
}

int main(void) {
    int n = read_int();
    unsigned checksum = 0;
    for (int i = 1; i <= n; i++) {
        int residue = power(i, i, i % 40000 + 2);
        checksum += residue;
        checksum += gcd(i, residue);
        checksum += digit_sum(i);
    }
    print_line(checksum);
    flush();
}
