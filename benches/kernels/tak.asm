# Shallow recursion: the tak of hw4, at (3n, 2n, n) and (3n, 2n, n - 1).

.text
.globl main
main:
        li      $v0, 5
        syscall
        move    $s0, $v0                # n
        li      $s1, 0                  # how far z is lowered
next_call:
        mul     $a0, $s0, 3
        sll     $a1, $s0, 1
        sub     $a2, $s0, $s1
        jal     tak
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $a0, 10
        li      $v0, 11
        syscall
        addi    $s1, $s1, 1
        blt     $s1, 2, next_call

        li      $v0, 10
        syscall

.include "../../asm/hw4.asm"
