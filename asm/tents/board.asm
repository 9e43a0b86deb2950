# File:         board.asm
# Description:  The puzzle, shared by all the other files.
#
#               Rows and columns count from 1, and square (row, column) is number
#               16 * row + column. That leaves a margin all round the largest board,
#               so a square's neighbours can be looked at without a bounds check.
#
#               Rows and columns are both called lines: row r is line r, and column c
#               is line 16 + c.

        .data
        .align  2
        .globl  size
        .globl  board
        .globl  sums

size:   .word   0               # squares along one side
board:  .space  256             # by square: '.', 'T' for a tree or 'A' for a tent
sums:   .space  32              # by line: how many tents it must hold
