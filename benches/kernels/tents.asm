# Several files in rsim's dialect: asm/tents solves and prints n batches of 12 x 12 puzzles,
# some of them impossible.

PRINT_STRING = 4
READ_INT = 5
EXIT = 10
BATCH = 16

        .data
no_solution:
        .asciiz "Impossible\n"

        .text
        .globl  main
        .globl  read_puzzle
        .globl  print_board
        .globl  solve
main:
        li      $v0, READ_INT
        syscall
        mul     $s0, $v0, BATCH
next_puzzle:
        jal     read_puzzle
        bne     $v0, $zero, finish
        jal     solve
        bne     $v0, $zero, show
        la      $a0, no_solution
        li      $v0, PRINT_STRING
        syscall
show:
        jal     print_board
        addi    $s0, $s0, -1
        bgtz    $s0, next_puzzle
finish:
        li      $v0, EXIT
        syscall
