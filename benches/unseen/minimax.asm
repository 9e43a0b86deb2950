# Game search with helpers: n times, makes three opening moves at noughts and crosses, and finds who
# wins by minimax. Prints the wins for each side, the draws and the positions seen.

.data
board:      .asciiz "........."
lines:      .byte 0, 1, 2,  3, 4, 5,  6, 7, 8,  0, 3, 6,  1, 4, 7,  2, 5, 8,  0, 4, 8,  2, 4, 6
.align 2
results:    .word 0, 0, 0
positions:  .word 0

.text
.globl main
main:
    li      $v0, 5
    syscall
    move    $s0, $v0
game:
    li      $t0, 0
    li      $t1, '.'
wipe:
    sb      $t1, board($t0)
    addi    $t0, $t0, 1
    blt     $t0, 9, wipe
    move    $a0, $s0
    li      $a1, 'X'
    jal     open_at
    div     $a0, $s0, 9
    li      $a1, 'O'
    jal     open_at
    div     $a0, $s0, 81
    li      $a1, 'X'
    jal     open_at
    li      $a0, 'O'
    jal     minimax
    addi    $t0, $v0, 1
    sll     $t0, $t0, 2
    la      $t1, results
    add     $t1, $t1, $t0
    lw      $t2, 0($t1)
    addi    $t2, $t2, 1
    sw      $t2, 0($t1)
    addi    $s0, $s0, -1
    bgtz    $s0, game

    la      $s0, results            # positions comes right after
    li      $s1, 4
print_loop:
    lw      $a0, 0($s0)
    li      $v0, 1
    syscall
    li      $a0, 10
    li      $v0, 11
    syscall
    addi    $s0, $s0, 4
    addi    $s1, $s1, -1
    bnez    $s1, print_loop
    li      $v0, 10
    syscall

# open_at(square, mark): takes the first free square from that one on.
open_at:
    rem     $t0, $a0, 9
    addi    $a0, $a0, 1
    lb      $t1, board($t0)
    bne     $t1, '.', open_at
    sb      $a1, board($t0)
    jr      $ra

# has_won(mark)
has_won:
    la      $t0, lines
    la      $t1, board
    li      $t2, 8
check_line:
    lb      $t3, 0($t0)
    add     $t3, $t3, $t1
    lb      $t3, 0($t3)
    bne     $t3, $a0, next_line
    lb      $t3, 1($t0)
    add     $t3, $t3, $t1
    lb      $t3, 0($t3)
    bne     $t3, $a0, next_line
    lb      $t3, 2($t0)
    add     $t3, $t3, $t1
    lb      $t3, 0($t3)
    bne     $t3, $a0, next_line
    li      $v0, 1
    jr      $ra
next_line:
    addi    $t0, $t0, 3
    addi    $t2, $t2, -1
    bgtz    $t2, check_line
    li      $v0, 0
    jr      $ra

# minimax(mark to move): 1 if that side wins, -1 if it loses, and 0 for a draw.
# It keeps its variables in $t registers, and saves them around each call.
minimax:
    addi    $sp, $sp, -20
    sw      $ra, 16($sp)
    sw      $a0, 12($sp)
    lw      $t0, positions
    addi    $t0, $t0, 1
    sw      $t0, positions
    li      $t0, 'X'
    bne     $a0, $t0, other_known
    li      $t0, 'O'
other_known:
    sw      $t0, 8($sp)
    move    $a0, $t0
    jal     has_won
    beqz    $v0, search
    li      $v0, -1
    j       minimax_return
search:
    li      $t4, -2                 # best
    li      $t5, 0                  # square
try_square:
    lb      $t0, board($t5)
    bne     $t0, '.', next_square
    lw      $t0, 12($sp)
    sb      $t0, board($t5)
    sw      $t4, 4($sp)
    sw      $t5, 0($sp)
    lw      $a0, 8($sp)
    jal     minimax
    lw      $t4, 4($sp)
    lw      $t5, 0($sp)
    li      $t0, '.'
    sb      $t0, board($t5)
    neg     $v0, $v0
    ble     $v0, $t4, next_square
    move    $t4, $v0
next_square:
    addi    $t5, $t5, 1
    blt     $t5, 9, try_square
    move    $v0, $t4
    bne     $t4, -2, minimax_return
    li      $v0, 0                  # the board was full
minimax_return:
    lw      $ra, 16($sp)
    addi    $sp, $sp, 20
    jr      $ra
