#include "../io.h"

int main(void) {
    int n = read_int(), balance = 0;
    for (int i = 1; i <= n; i++) {
        int thirds = i % 3, fifths = i % 5;
        if (thirds == 0) print_string("Fizz");
        if (fifths == 0) print_string("Buzz");
        else if (thirds != 0) print_int(i);
        balance = i - balance;
        print_string(" leaves a balance of ");
        print_int(-balance);
        print_char(' ');
        for (; fifths != 0; fifths--) print_char('*');
        print_string("\n");
    }
    flush();
}
