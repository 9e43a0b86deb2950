#include "../io.h"

// Not static, so that it stays a variable, as it is in the assembly.
int dim = 50;
static int A[2500], B[2500], C[2500];

int main(void) {
    int rounds = read_int(), n = dim, cells = n * n;
    for (int i = 0; i < cells; i++) {
        A[i] = i * i >> 3 & 255;
        B[i] = i * i >> 7 & 255;
    }
    unsigned checksum = 0;
    do {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int sum = 0;
                for (int k = 0; k < n; k++) sum += A[i * n + k] * B[k * n + j];
                C[i * n + j] = sum;
            }
        }
        for (int row = 0; row < cells; row += n) {
            for (int next = row; next < row + n; next++) {
                checksum += C[next];
                int value = C[next] & 255, at = next;
                for (; at != row && A[at - 1] > value; at--) A[at] = A[at - 1];
                A[at] = value;
            }
        }
    } while (--rounds > 0);
    print_line(checksum);
    flush();
}
