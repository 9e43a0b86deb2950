# Solves one board with hw4.asm's sudoku, which prints a line for each cell it visits
# and then the solution.
#
#     mipsjit sudoku.asm | tail

.data
board:  .byte   0, 2, 0,  5, 0, 1,  0, 9, 0
        .byte   8, 0, 0,  2, 0, 3,  0, 0, 6
        .byte   0, 3, 0,  0, 6, 0,  0, 7, 0

        .byte   0, 0, 1,  0, 0, 0,  6, 0, 0
        .byte   5, 4, 0,  0, 0, 0,  0, 1, 9
        .byte   0, 0, 2,  0, 0, 0,  7, 0, 0

        .byte   0, 9, 0,  0, 3, 0,  0, 8, 0
        .byte   2, 0, 0,  8, 0, 4,  0, 0, 7
        .byte   0, 1, 0,  9, 0, 7,  0, 6, 0

.text
.globl main
main:
        la      $a0, board
        li      $a1, 0
        li      $a2, -1                 # sudoku steps to the next cell first
        jal     sudoku

        li      $v0, 10                 # exit
        syscall

.include "hw4.asm"
