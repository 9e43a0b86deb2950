# hw4: recursion (Stony Brook CSE 220).
#
# There is no main. Call a function on its own, or .include this file after a main:
#
#     mipsjit hw4.asm --entry M --arg 50
#     mipsjit sudoku.asm
#
# Arguments come in $a0-$a3 and results go in $v0. Every function preserves $s0-$s7,
# $sp, $fp and $ra, and expects nothing else to survive a call.

.eqv PRINT_INT    1
.eqv PRINT_STRING 4
.eqv PRINT_CHAR   11

.text

##############################################################################
# Part 1: Hofstadter's female and male sequences
##############################################################################

# int F(int n)
# Prints "F: n". Returns 1 if n is 0, else n - M(F(n - 1)).
F:
        addi    $sp, $sp, -8
        sw      $ra, 4($sp)
        sw      $s0, 0($sp)
        move    $s0, $a0                # $s0 = n

        la      $a0, f_label
        li      $v0, PRINT_STRING
        syscall
        move    $a0, $s0
        li      $v0, PRINT_INT
        syscall
        la      $a0, newline
        li      $v0, PRINT_STRING
        syscall

        li      $v0, 1                  # F(0) = 1
        beqz    $s0, F_return

        addi    $a0, $s0, -1
        jal     F                       # F(n - 1)
        move    $a0, $v0
        jal     M                       # M(F(n - 1))
        sub     $v0, $s0, $v0
F_return:
        lw      $s0, 0($sp)
        lw      $ra, 4($sp)
        addi    $sp, $sp, 8
        jr      $ra

# int M(int n)
# Prints "M: n". Returns 0 if n is 0, else n - F(M(n - 1)).
M:
        addi    $sp, $sp, -8
        sw      $ra, 4($sp)
        sw      $s0, 0($sp)
        move    $s0, $a0                # $s0 = n

        la      $a0, m_label
        li      $v0, PRINT_STRING
        syscall
        move    $a0, $s0
        li      $v0, PRINT_INT
        syscall
        la      $a0, newline
        li      $v0, PRINT_STRING
        syscall

        li      $v0, 0                  # M(0) = 0
        beqz    $s0, M_return

        addi    $a0, $s0, -1
        jal     M                       # M(n - 1)
        move    $a0, $v0
        jal     F                       # F(M(n - 1))
        sub     $v0, $s0, $v0
M_return:
        lw      $s0, 0($sp)
        lw      $ra, 4($sp)
        addi    $sp, $sp, 8
        jr      $ra

##############################################################################
# Part 2: the Takeuchi function
##############################################################################

# int tak(int x, int y, int z)
# Returns z if y >= x, else tak(tak(x-1, y, z), tak(y-1, z, x), tak(z-1, x, y)).
tak:
        blt     $a1, $a0, tak_recurse
        move    $v0, $a2                # the base case needs no frame
        jr      $ra

tak_recurse:
        addi    $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $s0, 16($sp)
        sw      $s1, 12($sp)
        sw      $s2, 8($sp)
        sw      $s3, 4($sp)
        sw      $s4, 0($sp)
        move    $s0, $a0                # $s0 = x
        move    $s1, $a1                # $s1 = y
        move    $s2, $a2                # $s2 = z

        addi    $a0, $s0, -1
        jal     tak
        move    $s3, $v0                # $s3 = tak(x - 1, y, z)

        addi    $a0, $s1, -1
        move    $a1, $s2
        move    $a2, $s0
        jal     tak
        move    $s4, $v0                # $s4 = tak(y - 1, z, x)

        addi    $a0, $s2, -1
        move    $a1, $s0
        move    $a2, $s1
        jal     tak                     # tak(z - 1, x, y)

        move    $a0, $s3
        move    $a1, $s4
        move    $a2, $v0
        jal     tak

        lw      $s4, 0($sp)
        lw      $s3, 4($sp)
        lw      $s2, 8($sp)
        lw      $s1, 12($sp)
        lw      $s0, 16($sp)
        lw      $ra, 20($sp)
        addi    $sp, $sp, 24
        jr      $ra

##############################################################################
# Part 3: sudoku. A board is 81 bytes, row by row, with 0 for a blank.
##############################################################################

# int isSolution(int row, int col)
# Returns 1 at the last cell, (8, 8), else 0.
isSolution:
        li      $v0, 0
        li      $t0, 8
        bne     $a0, $t0, isSolution_return
        bne     $a1, $t0, isSolution_return
        li      $v0, 1
isSolution_return:
        jr      $ra

# void printSolution(byte[] board)
# Prints the heading, then the nine rows.
printSolution:
        move    $t0, $a0                # $t0 = the next cell
        addi    $t1, $a0, 81            # $t1 = the end of the board
        la      $a0, solution_label
        li      $v0, PRINT_STRING
        syscall
printSolution_row:
        addi    $t2, $t0, 9             # $t2 = the end of this row
printSolution_cell:
        lb      $a0, 0($t0)
        li      $v0, PRINT_INT
        syscall
        li      $a0, ' '
        li      $v0, PRINT_CHAR
        syscall
        addi    $t0, $t0, 1
        bne     $t0, $t2, printSolution_cell

        la      $a0, newline
        li      $v0, PRINT_STRING
        syscall
        bne     $t0, $t1, printSolution_row
        jr      $ra

# int rowSet(byte[] board, int row)
# Copies the row's filled cells, left to right, to rSet. Returns how many.
rowSet:
        li      $t0, 9
        mul     $t0, $a1, $t0
        add     $t0, $a0, $t0           # $t0 = &board[row][0]
        addi    $t1, $t0, 9             # $t1 = the end of the row
        li      $v0, 0
rowSet_loop:
        lb      $t2, 0($t0)
        beqz    $t2, rowSet_next
        sb      $t2, rSet($v0)
        addi    $v0, $v0, 1
rowSet_next:
        addi    $t0, $t0, 1
        bne     $t0, $t1, rowSet_loop
        jr      $ra

# int colSet(byte[] board, int col)
# Copies the column's filled cells, top to bottom, to cSet. Returns how many.
colSet:
        add     $t0, $a0, $a1           # $t0 = &board[0][col]
        addi    $t1, $t0, 81            # $t1 = one row below the last
        li      $v0, 0
colSet_loop:
        lb      $t2, 0($t0)
        beqz    $t2, colSet_next
        sb      $t2, cSet($v0)
        addi    $v0, $v0, 1
colSet_next:
        addi    $t0, $t0, 9
        bne     $t0, $t1, colSet_loop
        jr      $ra

# int gridSet(byte[] board, int row, int col)
# Copies the filled cells of the 3x3 box that holds (row, col), row by row, to gSet.
# Returns how many.
gridSet:
        li      $t3, 3
        div     $a1, $t3
        mfhi    $t0
        sub     $t0, $a1, $t0           # $t0 = the box's top row
        div     $a2, $t3
        mfhi    $t1
        sub     $t1, $a2, $t1           # $t1 = the box's left column
        li      $t3, 9
        mul     $t0, $t0, $t3
        add     $t0, $t0, $t1
        add     $t0, $a0, $t0           # $t0 = &board[top][left]
        addi    $t1, $t0, 27            # $t1 = one row below the box
        li      $v0, 0
gridSet_row:
        addi    $t3, $t0, 3             # $t3 = the end of this row of the box
gridSet_cell:
        lb      $t2, 0($t0)
        beqz    $t2, gridSet_next
        sb      $t2, gSet($v0)
        addi    $v0, $v0, 1
gridSet_next:
        addi    $t0, $t0, 1
        bne     $t0, $t3, gridSet_cell
        addi    $t0, $t0, 6             # down a row, back to the left column
        bne     $t0, $t1, gridSet_row
        jr      $ra

# int setContains(byte[] set, int count, int value)
# Returns 1 if value is among the set's first count bytes, else 0.
setContains:
        add     $t0, $a0, $a1           # $t0 = the end of the set
        li      $v0, 0
setContains_loop:
        beq     $a0, $t0, setContains_return
        lb      $t1, 0($a0)
        addi    $a0, $a0, 1
        bne     $t1, $a2, setContains_loop
        li      $v0, 1
setContains_return:
        jr      $ra

# int constructCandidates(byte[] board, int row, int col, byte[] candidates)
# Stores, ascending, each of 1-9 that is not yet in the cell's row, column or box.
# Returns how many.
constructCandidates:
        addi    $sp, $sp, -32
        sw      $ra, 28($sp)
        sw      $s0, 24($sp)
        sw      $s1, 20($sp)
        sw      $s2, 16($sp)
        sw      $s3, 12($sp)
        sw      $s4, 8($sp)
        sw      $s5, 4($sp)
        sw      $s6, 0($sp)
        move    $s0, $a0                # $s0 = board
        move    $s1, $a1                # $s1 = row
        move    $s2, $a2                # $s2 = col
        move    $s3, $a3                # $s3 = candidates

        jal     rowSet
        move    $s4, $v0                # $s4 = the size of rSet
        move    $a0, $s0
        move    $a1, $s2
        jal     colSet
        move    $s5, $v0                # $s5 = the size of cSet
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s2
        jal     gridSet
        move    $s6, $v0                # $s6 = the size of gSet

        li      $s0, 1                  # from here on, $s0 = the value to try
        li      $s1, 0                  # and $s1 = the number of candidates
constructCandidates_loop:
        la      $a0, rSet
        move    $a1, $s4
        move    $a2, $s0
        jal     setContains
        bnez    $v0, constructCandidates_next
        la      $a0, cSet
        move    $a1, $s5
        move    $a2, $s0
        jal     setContains
        bnez    $v0, constructCandidates_next
        la      $a0, gSet
        move    $a1, $s6
        move    $a2, $s0
        jal     setContains
        bnez    $v0, constructCandidates_next

        add     $t0, $s3, $s1
        sb      $s0, 0($t0)             # candidates[count++] = value
        addi    $s1, $s1, 1
constructCandidates_next:
        addi    $s0, $s0, 1
        ble     $s0, 9, constructCandidates_loop

        move    $v0, $s1
        lw      $s6, 0($sp)
        lw      $s5, 4($sp)
        lw      $s4, 8($sp)
        lw      $s3, 12($sp)
        lw      $s2, 16($sp)
        lw      $s1, 20($sp)
        lw      $s0, 24($sp)
        lw      $ra, 28($sp)
        addi    $sp, $sp, 32
        jr      $ra

# void sudoku(byte[] board, int x, int y)
# Fills the cells after (x, y) by backtracking; start with sudoku(board, 0, -1).
# Prints the solution and sets FINISHED. The board is left as it was found.
#
# The activation record is the one the assignment requires:
#
#       20($fp)         saved $ra
#       16($fp)         the caller's $fp
#       12($fp)         candidateLength
#       9..11($fp)      padding
#       0..8($fp)       candidates
#       -20..-4($fp)    saved $s0-$s4
sudoku:
        addi    $sp, $sp, -44
        sw      $ra, 40($sp)
        sw      $fp, 36($sp)
        addi    $fp, $sp, 20
        sw      $s0, -4($fp)
        sw      $s1, -8($fp)
        sw      $s2, -12($fp)
        sw      $s3, -16($fp)
        sw      $s4, -20($fp)
        move    $s0, $a0                # $s0 = board
        move    $s1, $a1                # $s1 = x
        move    $s2, $a2                # $s2 = y

        la      $a0, sudoku_open        # print "Sudoku [x][y]"
        li      $v0, PRINT_STRING
        syscall
        move    $a0, $s1
        li      $v0, PRINT_INT
        syscall
        la      $a0, sudoku_middle
        li      $v0, PRINT_STRING
        syscall
        move    $a0, $s2
        li      $v0, PRINT_INT
        syscall
        la      $a0, sudoku_close
        li      $v0, PRINT_STRING
        syscall

        move    $a0, $s1
        move    $a1, $s2
        jal     isSolution
        beqz    $v0, sudoku_advance
        move    $a0, $s0
        jal     printSolution
        li      $t0, 1
        sb      $t0, FINISHED
        j       sudoku_return

sudoku_advance:
        addi    $s2, $s2, 1
        ble     $s2, 8, sudoku_cell
        addi    $s1, $s1, 1             # past column 8: start the next row
        li      $s2, 0
sudoku_cell:
        li      $t0, 9
        mul     $t0, $s1, $t0
        add     $t0, $t0, $s2
        add     $s3, $s0, $t0           # $s3 = &board[x][y]
        move    $a0, $s0                # both calls below begin (board, x, y)
        move    $a1, $s1
        move    $a2, $s2
        lb      $t0, 0($s3)
        beqz    $t0, sudoku_blank
        jal     sudoku                  # a filled cell: move on
        j       sudoku_return

sudoku_blank:
        move    $a3, $fp
        jal     constructCandidates
        sw      $v0, 12($fp)
        li      $s4, 0                  # $s4 = the index of the next candidate
sudoku_try:
        lw      $t0, 12($fp)
        bge     $s4, $t0, sudoku_return
        add     $t0, $fp, $s4
        lb      $t0, 0($t0)
        sb      $t0, 0($s3)             # place the candidate
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s2
        jal     sudoku
        sb      $zero, 0($s3)           # and take it back
        addi    $s4, $s4, 1
        lb      $t0, FINISHED
        beqz    $t0, sudoku_try

sudoku_return:
        lw      $s4, -20($fp)
        lw      $s3, -16($fp)
        lw      $s2, -12($fp)
        lw      $s1, -8($fp)
        lw      $s0, -4($fp)
        lw      $ra, 20($fp)
        lw      $fp, 16($fp)
        addi    $sp, $sp, 44
        jr      $ra

.data
rSet:           .byte   0:9
cSet:           .byte   0:9
gSet:           .byte   0:9
FINISHED:       .byte   0

f_label:        .asciiz "F: "
m_label:        .asciiz "M: "
newline:        .asciiz "\n"
solution_label: .asciiz "Solution: \n"
sudoku_open:    .asciiz "Sudoku ["
sudoku_middle:  .asciiz "]["
sudoku_close:   .asciiz "]\n"
