#include "../io.h"

static int day = 1, month = 1, year = 1900, weekday, balance, unlucky;

static void print(int value, const char *after) {
    print_int(value);
    print_string(after);
}

static void spend(void) {
    switch (weekday) {
    case 0: balance -= 45; break;
    case 2: balance -= day; // falls through
    case 1:
    case 3: balance -= 12; break;
    case 4:
        balance += 400;
        if (day == 13) unlucky++;
        break;
    case 5: balance -= balance / 10; break;
    case 6:
        if (balance >= 2500) balance -= 100;
    }
}

static int is_leap(int y) { return y % 4 == 0 && (y % 100 != 0 || y % 400 == 0); }

static int days_in_month(int m, int y) {
    switch (m) {
    case 1: case 3: case 5: case 7: case 8: case 10: case 12: return 31;
    case 4: case 6: case 9: case 11: return 30;
    case 2: return 28 + is_leap(y);
    default: return 0;
    }
}

static void tomorrow(void) {
    weekday = (weekday + 1) % 7;
    if (++day <= days_in_month(month, year)) return;
    day = 1;
    if (++month <= 12) return;
    month = 1;
    year++;
}

int main(void) {
    for (int n = read_int(); n; n--) {
        spend();
        tomorrow();
    }
    print(day, "/");
    print(month, "/");
    print(year, "\nBalance: ");
    print(balance, "\nFridays the 13th: ");
    print(unlucky, "\n");
    flush();
}
