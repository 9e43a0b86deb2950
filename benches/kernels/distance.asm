# Dynamic programming: n edit distances between random DNA strings, in a 2-D table whose
# addresses are worked out from row and column at every use.

.eqv LEN 120
.eqv COLS 121

.data
table:  .space 58564
first:  .space 120
second: .space 120

.text
.globl main
main:   li   $v0, 5
        syscall
        move $s6, $v0           # pairs left
        li   $s7, 0             # total
        li   $s5, 2024          # seed
pair:   beq  $s6, $zero, finish
        la   $a0, first
        jal  invent
        la   $a0, second
        jal  invent
        la   $a0, first
        la   $a1, second
        jal  distance
        add  $s7, $s7, $v0
        addi $s6, $s6, -1
        j    pair
finish: move $a0, $s7
        li   $v0, 1
        syscall
        li   $a0, 10
        li   $v0, 11
        syscall
        li   $v0, 10
        syscall

invent: li   $t0, 0
letter: mul  $s5, $s5, 69069
        addiu $s5, $s5, 1
        srl  $t1, $s5, 30
        addi $t1, $t1, 65
        add  $t2, $a0, $t0
        sb   $t1, 0($t2)
        addi $t0, $t0, 1
        blt  $t0, LEN, letter
        jr   $ra

distance:
        la   $t9, table
        li   $t8, COLS
        li   $t0, 0             # i
rows:   bgt  $t0, LEN, answer
        li   $t1, 0             # j
cols:   bgt  $t1, LEN, next_row
        beq  $t0, $zero, edge
        beq  $t1, $zero, edge
        addi $t2, $t0, -1
        mult $t2, $t8
        mflo $t3
        add  $t3, $t3, $t1
        sll  $t3, $t3, 2
        add  $t3, $t3, $t9      # &table[i-1][j]
        lw   $t4, -4($t3)
        add  $t5, $a0, $t2
        lb   $t5, 0($t5)
        add  $t6, $a1, $t1
        lb   $t6, -1($t6)
        beq  $t5, $t6, store
        lw   $t5, 0($t3)
        slt  $t7, $t5, $t4
        beq  $t7, $zero, left
        move $t4, $t5
left:   mult $t0, $t8
        mflo $t3
        add  $t3, $t3, $t1
        sll  $t3, $t3, 2
        add  $t3, $t3, $t9
        lw   $t5, -4($t3)
        slt  $t7, $t5, $t4
        beq  $t7, $zero, pay
        move $t4, $t5
pay:    addi $t4, $t4, 1
        j    store
edge:   add  $t4, $t0, $t1
store:  mult $t0, $t8
        mflo $t3
        add  $t3, $t3, $t1
        sll  $t3, $t3, 2
        add  $t3, $t3, $t9
        sw   $t4, 0($t3)
        addi $t1, $t1, 1
        j    cols
next_row:
        addi $t0, $t0, 1
        j    rows
answer: lw   $v0, 0($t3)
        jr   $ra
