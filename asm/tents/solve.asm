# File:         solve.asm
# Description:  The search. Each step takes one tree that has no tent yet and tries a
#               tent on each free side of it, on the one board, taking it down again if
#               it leads nowhere. prune.asm chooses the tree, or calls the step hopeless.

COLUMNS = 16                    # column c is line COLUMNS + c
GRASS = 46                      # '.'
TENT = 65                       # 'A'

# A tree's record
SQUARE = 0
PAIRED = 4                      # 1 once it has a tent
FAILURES = 8                    # 1, plus the dead ends met at this tree
TREE_SIZE = 12

        .data
        .align  2
        .globl  trees
        .globl  trees_end
        .globl  sides
        .globl  needed
        .globl  blocked

trees:  .space  1728            # 12 * 12 records
trees_end:
        .word   0               # the address after the last record
sides:  .word   -16, -1, 1, 16  # from a square to those above, left, right and below
needed: .space  32              # by line: the tents still to be placed
blocked:
        .space  256             # by square: how many things keep a tent off it

        .text
        .align  2
        .globl  solve
        .globl  choose_tree
        .globl  is_free
        .globl  size
        .globl  board
        .globl  sums

#
# Name:         solve
# Description:  Puts the tents on the board, if that can be done.
# Returns:      1 if it can, else 0
#
solve:
        addi    $sp, $sp, -8
        sw      $ra, 0($sp)

        jal     find_trees
        sw      $v0, 4($sp)
        move    $a0, $v0
        move    $a1, $v1
        jal     check_totals
        beq     $v0, $zero, solve_done
        lw      $a0, 4($sp)
        jal     search

solve_done:
        lw      $ra, 0($sp)
        addi    $sp, $sp, 8
        jr      $ra

#
# Name:         find_trees
# Description:  Lists the trees, and blocks every square but the grass.
# Returns:      v0      the number of trees
#               v1      the sum of all their rows and columns
#
find_trees:
        li      $v0, 0
        li      $v1, 0
        lw      $t0, size
        la      $t1, trees              # t1 = the next record
        li      $t2, 0                  # t2 = the square
        li      $t3, 1
find_trees_loop:
        sb      $t3, blocked($t2)
        srl     $t4, $t2, 4             # t4 = its row
        andi    $t5, $t2, 15            # t5 = its column
        beq     $t4, $zero, find_trees_next
        beq     $t5, $zero, find_trees_next
        bgt     $t4, $t0, find_trees_next
        bgt     $t5, $t0, find_trees_next
        lbu     $t6, board($t2)
        bne     $t6, GRASS, find_trees_tree
        sb      $zero, blocked($t2)
        j       find_trees_next
find_trees_tree:
        sw      $t2, SQUARE($t1)
        sw      $zero, PAIRED($t1)
        sw      $t3, FAILURES($t1)
        addi    $t1, $t1, TREE_SIZE
        addi    $v0, $v0, 1
        add     $v1, $v1, $t4
        add     $v1, $v1, $t5
find_trees_next:
        addi    $t2, $t2, 1
        bne     $t2, 256, find_trees_loop
        sw      $t1, trees_end
        jr      $ra

#
# Name:         check_totals
# Description:  Copies sums to needed, and makes two checks that no search could make
#               quickly. The rows, and the columns, must ask for one tent a tree. And a
#               tent's row + column is its tree's plus or minus 1, which fixes whether
#               the total over all tents is odd or even; the sums give that total too.
# Arguments:    a0      the number of trees
#               a1      the sum of all their rows and columns
# Returns:      1 if both checks pass, else 0
#
check_totals:
        add     $a1, $a1, $a0           # a1 must end up even
        lw      $t0, size               # t0 = the row, and the column
        li      $t1, 0                  # t1 = the tents in the rows
        li      $t2, 0                  # t2 = the tents in the columns
check_totals_loop:
        lbu     $t3, sums($t0)
        sb      $t3, needed($t0)
        add     $t1, $t1, $t3
        addi    $t5, $t0, COLUMNS
        lbu     $t4, sums($t5)
        sb      $t4, needed($t5)
        add     $t2, $t2, $t4
        add     $t3, $t3, $t4
        mul     $t3, $t3, $t0
        add     $a1, $a1, $t3
        addi    $t0, $t0, -1
        bne     $t0, $zero, check_totals_loop

        li      $v0, 0
        bne     $t1, $a0, check_totals_done
        bne     $t2, $a0, check_totals_done
        andi    $v0, $a1, 1
        xori    $v0, $v0, 1
check_totals_done:
        jr      $ra

#
# Name:         search
# Description:  Gives a tent to every tree that lacks one, or leaves the board as it was.
# Arguments:    a0      how many trees lack one
# Returns:      1 on success, else 0
#
search:
        addi    $sp, $sp, -24
        sw      $ra, 16($sp)
        sw      $s3, 12($sp)
        sw      $s2, 8($sp)
        sw      $s1, 4($sp)
        sw      $s0, 0($sp)

        li      $v0, 1                  # no line is over its sum, so all are exact
        beq     $a0, $zero, search_done
        addi    $s0, $a0, -1            # s0 = the trees left after this one

        jal     choose_tree
        beq     $v0, $zero, search_done
        move    $s1, $v0                # s1 = the tree's record
        li      $t0, 1
        sw      $t0, PAIRED($s1)

        li      $s2, 0                  # s2 = the offset into sides
search_side:
        lw      $t0, SQUARE($s1)
        lw      $t1, sides($s2)
        add     $s3, $t0, $t1           # s3 = the tent's square
        move    $a0, $s3
        jal     is_free
        beq     $v0, $zero, search_next

        move    $a0, $s3
        li      $a1, 1
        li      $a2, TENT
        jal     change_square
        move    $a0, $s0
        jal     search
        bne     $v0, $zero, search_done
        move    $a0, $s3
        li      $a1, -1
        li      $a2, GRASS
        jal     change_square
search_next:
        addi    $s2, $s2, 4
        bne     $s2, 16, search_side

        sw      $zero, PAIRED($s1)
        lw      $t0, FAILURES($s1)
        addi    $t0, $t0, 1
        sw      $t0, FAILURES($s1)
        li      $v0, 0

search_done:
        lw      $s0, 0($sp)
        lw      $s1, 4($sp)
        lw      $s2, 8($sp)
        lw      $s3, 12($sp)
        lw      $ra, 16($sp)
        addi    $sp, $sp, 24
        jr      $ra

#
# Name:         is_free
# Description:  Tells whether a tent may go on a square: nothing blocks it, and its row
#               and its column both need one.
# Arguments:    a0      the square
# Returns:      non-zero if so
#
is_free:
        li      $v0, 0
        lbu     $t0, blocked($a0)
        bne     $t0, $zero, is_free_done
        srl     $t0, $a0, 4
        lbu     $t0, needed($t0)
        beq     $t0, $zero, is_free_done
        andi    $t0, $a0, 15
        addi    $t0, $t0, COLUMNS
        lbu     $v0, needed($t0)
is_free_done:
        jr      $ra

#
# Name:         change_square
# Description:  Puts up or takes down a tent, keeping needed and blocked in step.
# Arguments:    a0      the square
#               a1      1 to put it up, -1 to take it down
#               a2      what the square shows afterwards
#
change_square:
        sb      $a2, board($a0)

        srl     $t0, $a0, 4
        lbu     $t1, needed($t0)
        sub     $t1, $t1, $a1
        sb      $t1, needed($t0)
        andi    $t0, $a0, 15
        addi    $t0, $t0, COLUMNS
        lbu     $t1, needed($t0)
        sub     $t1, $t1, $a1
        sb      $t1, needed($t0)

        addi    $t0, $a0, -17           # t0 runs over the 3 x 3 block around the tent
        addi    $t2, $t0, 48            # t2 = one row below the block
change_square_row:
        addi    $t3, $t0, 3
change_square_column:
        lbu     $t1, blocked($t0)
        add     $t1, $t1, $a1
        sb      $t1, blocked($t0)
        addi    $t0, $t0, 1
        bne     $t0, $t3, change_square_column
        addi    $t0, $t0, 13            # down a row, back to the left
        bne     $t0, $t2, change_square_row
        jr      $ra
