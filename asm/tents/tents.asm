# File:         tents.asm
# Description:  Solves a Tents puzzle (RIT CSCI-250), in the dialect of rasm and rsim.
#
#                   mipsjit asm/tents < asm/tents/puzzle.txt
#
#               Every tree gets a tent of its own directly above, below or beside it.
#               No two tents touch, even at a corner, and each row and column holds
#               the given number of tents.
#
#               board.asm       the puzzle
#               input.asm       reads and checks it
#               output.asm      prints it
#               solve.asm       the backtracking search
#               prune.asm       the tests that cut the search short

PRINT_STRING = 4

        .data
banner:
        .ascii  "\n******************\n"
        .ascii  "**     TENTS    **\n"
        .asciiz "******************\n\n"
initial_title:
        .asciiz "Initial Puzzle\n\n"
final_title:
        .asciiz "Final Puzzle\n\n"
impossible_title:
        .asciiz "Impossible Puzzle\n\n"

        .text
        .align  2
        .globl  main
        .globl  read_puzzle
        .globl  print_board
        .globl  solve

#
# Name:         main
# Description:  Reads a puzzle, prints it, solves it and prints the result.
# Returns:      0
#
main:
        addi    $sp, $sp, -8
        sw      $ra, 0($sp)

        la      $a0, banner
        li      $v0, PRINT_STRING
        syscall

        jal     read_puzzle
        move    $a0, $v0
        bne     $a0, $zero, main_message        # bad input

        la      $a0, initial_title
        li      $v0, PRINT_STRING
        syscall
        jal     print_board

        jal     solve
        la      $a0, impossible_title
        beq     $v0, $zero, main_message

        la      $a0, final_title
        li      $v0, PRINT_STRING
        syscall
        jal     print_board
        j       main_done

main_message:
        li      $v0, PRINT_STRING
        syscall
main_done:
        li      $v0, 0
        lw      $ra, 0($sp)
        addi    $sp, $sp, 8
        jr      $ra
