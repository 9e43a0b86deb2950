# File:         prune.asm
# Description:  Looks ahead before each step of the search. The step is hopeless if
#
#                 - a tree has no free side;
#                 - a line has no room for the tents it needs; or
#                 - a band of neighbouring rows (or columns) needs fewer tents than there
#                   are trees whose free sides all lie within it.
#
#               Otherwise the best tree to try is the one with the fewest choices for the
#               trouble it has caused so far.

ROW = 16                        # from a square to the one below
COLUMNS = 16                    # column c is line COLUMNS + c
NOTES_SIZE = 384                # wanted and confined together

# A tree's record, as in solve.asm
SQUARE = 0
PAIRED = 4
FAILURES = 8
TREE_SIZE = 12

        .data
        .align  2
wanted: .space  256             # by square: 1 if it is a free side of a tree with no tent
confined:
        .space  128             # at 4 * last + last - first: how many such trees have
                                # their free sides in the lines from first to last

        .text
        .align  2
        .globl  choose_tree
        .globl  is_free
        .globl  trees
        .globl  trees_end
        .globl  sides
        .globl  needed
        .globl  size

#
# Name:         choose_tree
# Description:  Makes all the checks. At least one tree must lack a tent.
# Returns:      the record of the tree to try next, or 0 if the step is hopeless
#
choose_tree:
        addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s2, 8($sp)
        sw      $s1, 4($sp)
        sw      $s0, 0($sp)

        la      $t0, wanted
        addi    $t1, $t0, NOTES_SIZE
choose_tree_clear:
        sw      $zero, 0($t0)
        addi    $t0, $t0, 4
        bne     $t0, $t1, choose_tree_clear

        la      $s0, trees              # s0 = this tree
        li      $s1, 0                  # s1 = the best so far
        li      $s2, 0                  # s2 = its free sides, less 1
choose_tree_loop:
        lw      $t0, PAIRED($s0)
        bne     $t0, $zero, choose_tree_next
        lw      $a0, SQUARE($s0)
        jal     survey_tree
        lw      $t0, FAILURES($s0)
        bne     $v0, $zero, choose_tree_compare
        addi    $t0, $t0, 1             # no free side
        sw      $t0, FAILURES($s0)
        j       choose_tree_done

choose_tree_compare:
        addi    $v0, $v0, -1            # so that a forced tent always comes first
        beq     $s1, $zero, choose_tree_better
        lw      $t1, FAILURES($s1)      # compare sides / failures, cross-multiplied
        mul     $t1, $v0, $t1
        mul     $t0, $s2, $t0
        bge     $t1, $t0, choose_tree_next
choose_tree_better:
        move    $s1, $s0
        move    $s2, $v0
choose_tree_next:
        addi    $s0, $s0, TREE_SIZE
        lw      $t0, trees_end
        bne     $s0, $t0, choose_tree_loop

        li      $a0, 0
        jal     check_bands
        beq     $v0, $zero, choose_tree_done
        li      $a0, COLUMNS
        jal     check_bands
        beq     $v0, $zero, choose_tree_done

        li      $a0, 0
        li      $a1, ROW
        li      $a2, 1
        jal     check_room
        beq     $v0, $zero, choose_tree_done
        li      $a0, COLUMNS
        li      $a1, 1
        li      $a2, ROW
        jal     check_room
        beq     $v0, $zero, choose_tree_done
        move    $v0, $s1

choose_tree_done:
        lw      $s0, 0($sp)
        lw      $s1, 4($sp)
        lw      $s2, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra

#
# Name:         survey_tree
# Description:  Notes a tree's free sides in wanted and confined.
# Arguments:    a0      the tree's square
# Returns:      the number of free sides
#
survey_tree:
        addi    $sp, $sp, -40
        sw      $ra, 32($sp)
        sw      $s7, 28($sp)
        sw      $s6, 24($sp)
        sw      $s5, 20($sp)
        sw      $s4, 16($sp)
        sw      $s3, 12($sp)
        sw      $s2, 8($sp)
        sw      $s1, 4($sp)
        sw      $s0, 0($sp)

        move    $s0, $a0
        li      $s1, 0                  # s1 = the offset into sides
        li      $s2, 0                  # s2 = the free sides so far
        li      $s4, ROW                # s4, s5 = the first and last of their rows
        li      $s5, 0
        li      $s6, ROW                # s6, s7 = and of their columns
        li      $s7, 0
survey_tree_side:
        lw      $t0, sides($s1)
        add     $s3, $s0, $t0           # s3 = the square on this side
        move    $a0, $s3
        jal     is_free
        beq     $v0, $zero, survey_tree_next

        addi    $s2, $s2, 1
        li      $t0, 1
        sb      $t0, wanted($s3)
        srl     $s5, $s3, 4             # sides goes from top to bottom
        bge     $s5, $s4, survey_tree_left
        move    $s4, $s5
survey_tree_left:
        andi    $t0, $s3, 15
        bge     $t0, $s6, survey_tree_right
        move    $s6, $t0
survey_tree_right:
        bge     $s7, $t0, survey_tree_next
        move    $s7, $t0
survey_tree_next:
        addi    $s1, $s1, 4
        bne     $s1, 16, survey_tree_side

        beq     $s2, $zero, survey_tree_done
        move    $a0, $s4
        move    $a1, $s5
        jal     confine
        addi    $a0, $s6, COLUMNS
        addi    $a1, $s7, COLUMNS
        jal     confine

survey_tree_done:
        move    $v0, $s2
        lw      $s0, 0($sp)
        lw      $s1, 4($sp)
        lw      $s2, 8($sp)
        lw      $s3, 12($sp)
        lw      $s4, 16($sp)
        lw      $s5, 20($sp)
        lw      $s6, 24($sp)
        lw      $s7, 28($sp)
        lw      $ra, 32($sp)
        addi    $sp, $sp, 40
        jr      $ra

#
# Name:         confine
# Description:  Counts one more tree whose tent must be in a range of at most three lines.
# Arguments:    a0      the first line
#               a1      the last line
#
confine:
        sll     $t0, $a1, 2
        add     $t0, $t0, $a1
        sub     $t0, $t0, $a0
        lbu     $t1, confined($t0)
        addi    $t1, $t1, 1
        sb      $t1, confined($t0)
        jr      $ra

#
# Name:         check_bands
# Description:  Checks that no band of lines confines more trees than it needs tents.
# Arguments:    a0      0 for the rows, COLUMNS for the columns
# Returns:      1 if none does, else 0
#
check_bands:
        li      $v0, 0
        lw      $t0, size
        add     $t0, $a0, $t0           # t0 = the board's last line
check_bands_first:
        addi    $a0, $a0, 1             # a0 = the band's first line
        move    $t1, $a0                # t1 = its last line
        li      $t2, 0                  # t2 = its tents, less its trees
check_bands_last:
        lbu     $t3, needed($t1)
        add     $t2, $t2, $t3
        sll     $t3, $t1, 2
        la      $t4, confined($t3)      # the trees that end at this line and start...
        sub     $t5, $t1, $a0
        lbu     $t3, 0($t4)             # here,
        sub     $t2, $t2, $t3
        blt     $t5, 1, check_bands_test
        lbu     $t3, 1($t4)             # one line back,
        sub     $t2, $t2, $t3
        blt     $t5, 2, check_bands_test
        lbu     $t3, 2($t4)             # or two
        sub     $t2, $t2, $t3
check_bands_test:
        bltz    $t2, check_bands_done
        addi    $t1, $t1, 1
        ble     $t1, $t0, check_bands_last
        bne     $a0, $t0, check_bands_first
        li      $v0, 1
check_bands_done:
        jr      $ra

#
# Name:         check_room
# Description:  Checks that each line has enough wanted squares that do not touch.
# Arguments:    a0      0 for the rows, COLUMNS for the columns
#               a1      the step in squares from one line to the next
#               a2      the step in squares along a line
# Returns:      1 if each has, else 0
#
check_room:
        li      $v0, 0
        lw      $t0, size
        mul     $t1, $t0, $a2           # t1 = from the margin to a line's last square
        add     $t0, $a0, $t0           # t0 = the last line
        li      $t2, 0                  # t2 = the square in the margin before this line
check_room_line:
        addi    $a0, $a0, 1
        add     $t2, $t2, $a1
        lbu     $t3, needed($a0)        # t3 = the tents still without room
        move    $t4, $t2                # t4 = the square
        add     $t5, $t2, $t1           # t5 = the line's last square
        beq     $t3, $zero, check_room_next
check_room_square:
        add     $t4, $t4, $a2
        bgt     $t4, $t5, check_room_done
        lbu     $t6, wanted($t4)
        beq     $t6, $zero, check_room_square
        add     $t4, $t4, $a2           # a tent here rules out the next square
        addi    $t3, $t3, -1
        bne     $t3, $zero, check_room_square
check_room_next:
        bne     $a0, $t0, check_room_line
        li      $v0, 1
check_room_done:
        jr      $ra
