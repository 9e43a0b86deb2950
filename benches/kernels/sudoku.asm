# Backtracking with a trace: the sudoku of hw4 solves n boards. Every 16th is hard.

.data
easy:   .byte   0, 2, 0, 5, 0, 1, 0, 9, 0
        .byte   8, 0, 0, 2, 0, 3, 0, 0, 6
        .byte   0, 3, 0, 0, 6, 0, 0, 7, 0
        .byte   0, 0, 1, 0, 0, 0, 6, 0, 0
        .byte   5, 4, 0, 0, 0, 0, 0, 1, 9
        .byte   0, 0, 2, 0, 0, 0, 7, 0, 0
        .byte   0, 9, 0, 0, 3, 0, 0, 8, 0
        .byte   2, 0, 0, 8, 0, 4, 0, 0, 7
        .byte   0, 1, 0, 9, 0, 7, 0, 6, 0
hard:   .byte   8, 1, 0, 0, 0, 0, 0, 0, 0
        .byte   0, 0, 3, 6, 0, 0, 0, 0, 0
        .byte   0, 7, 0, 0, 9, 0, 2, 0, 0
        .byte   0, 5, 0, 0, 0, 7, 0, 0, 0
        .byte   0, 0, 0, 0, 4, 5, 7, 0, 0
        .byte   0, 0, 0, 1, 0, 0, 0, 3, 0
        .byte   0, 0, 1, 0, 0, 0, 0, 6, 8
        .byte   0, 0, 8, 5, 0, 0, 0, 1, 0
        .byte   0, 9, 0, 0, 0, 0, 4, 0, 0

.text
.globl main
main:
        li      $v0, 5
        syscall
        move    $s0, $v0
again:
        sb      $zero, FINISHED
        la      $a0, easy
        andi    $t0, $s0, 15
        bnez    $t0, solve
        la      $a0, hard
solve:
        li      $a1, 0
        li      $a2, -1
        jal     sudoku
        addi    $s0, $s0, -1
        bgtz    $s0, again

        li      $v0, 10
        syscall

.include "../../asm/hw4.asm"
