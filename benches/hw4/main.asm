# hw4's M as a whole program: reads n, and prints the trace and M(n).

.text
.globl main
main:
        li      $v0, 5
        syscall
        move    $a0, $v0
        jal     M
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall

.include "../../asm/hw4.asm"
