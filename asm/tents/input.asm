# File:         input.asm
# Description:  Reads a puzzle and checks it. The input is the size n, a line of n row
#               sums, a line of n column sums, then n rows of '.' and 'T'.

READ_INT = 5
READ_STRING = 8

MIN_SIZE = 2
MAX_SIZE = 12
COLUMNS = 16                    # column c is line COLUMNS + c
TEXT_SIZE = 80

GRASS = 46                      # '.'
TREE = 84                       # 'T'

        .data
bad_size:
        .asciiz "Invalid board size, Tents terminating\n"
bad_sum:
        .asciiz "Illegal sum value, Tents terminating\n"
bad_character:
        .asciiz "Illegal board character, Tents terminating\n"
typed:  .space  TEXT_SIZE       # the latest line of input

        .text
        .align  2
        .globl  read_puzzle
        .globl  size
        .globl  board
        .globl  sums

#
# Name:         read_puzzle
# Description:  Fills in size, sums and board, stopping at the first mistake.
# Returns:      0, or the address of the message for that mistake
#
read_puzzle:
        addi    $sp, $sp, -8
        sw      $ra, 0($sp)

        li      $v0, READ_INT
        syscall
        move    $t0, $v0
        la      $v0, bad_size
        blt     $t0, MIN_SIZE, read_puzzle_done
        bgt     $t0, MAX_SIZE, read_puzzle_done
        sw      $t0, size

        li      $a0, 0
        jal     read_sums
        bne     $v0, $zero, read_puzzle_done
        li      $a0, COLUMNS
        jal     read_sums
        bne     $v0, $zero, read_puzzle_done
        jal     read_rows

read_puzzle_done:
        lw      $ra, 0($sp)
        addi    $sp, $sp, 8
        jr      $ra

#
# Name:         read_sums
# Description:  Reads one digit for each row, or for each column.
# Arguments:    a0      0 for the rows, COLUMNS for the columns
# Returns:      0, or the address of a message
#
read_sums:
        move    $t0, $a0                # t0 = the line
        la      $a0, typed              # a0 = the next character
        li      $a1, TEXT_SIZE
        li      $v0, READ_STRING
        syscall

        lw      $t1, size
        add     $t2, $t0, $t1           # t2 = the last line
        addi    $t1, $t1, 1
        srl     $t1, $t1, 1             # t1 = the most tents that fit in a line
        la      $v0, bad_sum
read_sums_loop:
        lbu     $t3, 0($a0)
        addi    $t3, $t3, -48           # less '0'
        bltz    $t3, read_sums_done
        bgt     $t3, $t1, read_sums_done
        addi    $t0, $t0, 1
        sb      $t3, sums($t0)
        addi    $a0, $a0, 1
        bne     $t0, $t2, read_sums_loop
        li      $v0, 0
read_sums_done:
        jr      $ra

#
# Name:         read_rows
# Description:  Reads the board's squares.
# Returns:      0, or the address of a message
#
read_rows:
        lw      $t0, size
        li      $t1, 0                  # t1 = the row
read_rows_row:
        la      $a0, typed              # a0 = the next character
        li      $a1, TEXT_SIZE
        li      $v0, READ_STRING
        syscall

        addi    $t1, $t1, 1
        sll     $t2, $t1, 4             # t2 = the square
        add     $t3, $t2, $t0           # t3 = the row's last square
        la      $v0, bad_character
read_rows_square:
        lbu     $t4, 0($a0)
        beq     $t4, GRASS, read_rows_store
        bne     $t4, TREE, read_rows_done
read_rows_store:
        addi    $t2, $t2, 1
        sb      $t4, board($t2)
        addi    $a0, $a0, 1
        bne     $t2, $t3, read_rows_square
        bne     $t1, $t0, read_rows_row
        li      $v0, 0
read_rows_done:
        jr      $ra
