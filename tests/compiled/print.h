/* Output without a C library. LINUX is for the runs that record what is expected. */

typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;

#define NOINLINE __attribute__((noinline))
#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

#ifdef LINUX
int putchar(int);
#define put putchar
#else
static inline void put(int character) {
    register int service __asm__("$2") = 11;
    register int argument __asm__("$4") = character;
    __asm__ volatile("syscall" : : "r"(service), "r"(argument));
}
#endif
