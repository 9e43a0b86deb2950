#include "../io.h"

static char name[32];

int main(void) {
    int left = read_int() * 250, letters = 0, least = 0, greatest = 0;
    unsigned sum = 0;
    do {
        read_string(name, sizeof name);
        int length = 0;
        while (name[length] != '\n') length++;
        letters += length;
        for (int i = 0; i < 3; i++) {
            int value = read_int();
            sum += value;
            if (value < least) least = value;
            if (value > greatest) greatest = value;
        }
    } while (--left > 0);
    print_line(letters);
    print_line(sum);
    print_line(least);
    print_line(greatest);
    flush();
}
