# Shallow recursion: the tak of hw4, at (3n + 1, 2n, n).

.text
.globl main
main:
        li      $v0, 5
        syscall
        mul     $a0, $v0, 3
        addi    $a0, $a0, 1
        sll     $a1, $v0, 1
        move    $a2, $v0
        jal     tak
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $a0, 10
        li      $v0, 11
        syscall
        li      $v0, 10
        syscall

.include "../../asm/hw4.asm"
