# File:         output.asm
# Description:  Prints the board in its frame, with the sums beside and below it.

PRINT_INT = 1
PRINT_STRING = 4
PRINT_CHAR = 11

COLUMNS = 16                    # column c is line COLUMNS + c
NEWLINE = 10
SPACE = 32

        .data
border_start:
        .asciiz "+-"
border_square:
        .asciiz "--"
border_end:
        .asciiz "+\n"
side:   .asciiz "| "
blank_line:
        .asciiz "\n\n"

        .text
        .align  2
        .globl  print_board
        .globl  size
        .globl  board
        .globl  sums

#
# Name:         print_board
# Description:  Prints the board and then a blank line.
#
print_board:
        addi    $sp, $sp, -16
        sw      $ra, 8($sp)
        sw      $s1, 4($sp)
        sw      $s0, 0($sp)
        lw      $s0, size

        jal     print_border
        li      $s1, 0                  # s1 = the row
print_board_row:
        addi    $s1, $s1, 1
        move    $a0, $s1
        jal     print_row
        bne     $s1, $s0, print_board_row
        jal     print_border

        li      $a0, SPACE
        li      $v0, PRINT_CHAR
        syscall
        li      $t0, COLUMNS            # t0 = the line
        add     $t1, $t0, $s0           # t1 = the last line
print_board_sum:
        li      $a0, SPACE
        li      $v0, PRINT_CHAR
        syscall
        addi    $t0, $t0, 1
        lbu     $a0, sums($t0)
        li      $v0, PRINT_INT
        syscall
        bne     $t0, $t1, print_board_sum
        la      $a0, blank_line
        li      $v0, PRINT_STRING
        syscall

        lw      $s0, 0($sp)
        lw      $s1, 4($sp)
        lw      $ra, 8($sp)
        addi    $sp, $sp, 16
        jr      $ra

#
# Name:         print_border
# Description:  Prints the top or the bottom of the frame.
#
print_border:
        la      $a0, border_start
        li      $v0, PRINT_STRING
        syscall
        lw      $t0, size               # t0 = the squares left
print_border_loop:
        la      $a0, border_square
        li      $v0, PRINT_STRING
        syscall
        addi    $t0, $t0, -1
        bne     $t0, $zero, print_border_loop
        la      $a0, border_end
        li      $v0, PRINT_STRING
        syscall
        jr      $ra

#
# Name:         print_row
# Description:  Prints one row and its sum.
# Arguments:    a0      the row
#
print_row:
        move    $t0, $a0
        sll     $t1, $t0, 4             # t1 = the square
        lw      $t2, size
        add     $t2, $t1, $t2           # t2 = the row's last square
        la      $a0, side
        li      $v0, PRINT_STRING
        syscall
print_row_loop:
        addi    $t1, $t1, 1
        lbu     $a0, board($t1)
        li      $v0, PRINT_CHAR
        syscall
        li      $a0, SPACE
        li      $v0, PRINT_CHAR
        syscall
        bne     $t1, $t2, print_row_loop

        la      $a0, side
        li      $v0, PRINT_STRING
        syscall
        lbu     $a0, sums($t0)
        li      $v0, PRINT_INT
        syscall
        li      $a0, NEWLINE
        li      $v0, PRINT_CHAR
        syscall
        jr      $ra
