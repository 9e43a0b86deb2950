# 0/1 knapsack in one row of 1001 words, with a max helper: n times, packs 24 items whose
# weights are bytes and whose values are halves, one of which then rises.

.data
best: .word 0:1001
values: .half 360,83,59,130,431,67,230,52,93,125,670,892,600,38,48,147,78,256,63,17,120,164,432,35
weights: .byte 70,12,30,22,80,94,11,81,70,64,159,218,120,36,23,48,15,42,9,3,42,47,152,32

.text
.globl main
main:
    li $v0, 5
    syscall
    move $s0, $v0
    li $s1, 0
    la $s7, best
solve:
    li $t0, 0
clear:
    sll $t1, $t0, 2
    addu $t1, $t1, $s7
    sw $0, 0($t1)
    addiu $t0, $t0, 1
    ble $t0, 1000, clear
    li $s2, 0
item_loop:
    lbu $s3, weights($s2)
    sll $t0, $s2, 1
    lh $s4, values($t0)
    li $s5, 1000
cap_loop:
    blt $s5, $s3, cap_done
    sll $t0, $s5, 2
    addu $s6, $s7, $t0
    lw $a0, 0($s6)
    sub $t1, $s5, $s3
    sll $t1, $t1, 2
    addu $t1, $s7, $t1
    lw $a1, 0($t1)
    add $a1, $a1, $s4
    jal max
    sw $v0, 0($s6)
    addi $s5, $s5, -1
    j cap_loop
cap_done:
    addi $s2, $s2, 1
    bne $s2, 24, item_loop
    lw $t0, 4000($s7)
    addu $s1, $s1, $t0
    rem $t0, $s0, 24
    sll $t0, $t0, 1
    lh $t1, values($t0)
    addi $t1, $t1, 1
    sh $t1, values($t0)
    addi $s0, $s0, -1
    bnez $s0, solve
    move $a0, $s1
    li $v0, 1
    syscall
    li $v0, 11
    li $a0, 10
    syscall
    li $v0, 10
    syscall

max:
    bgt $a0, $a1, max_first
    move $v0, $a1
    jr $ra
max_first:
    move $v0, $a0
    jr $ra
