# First sorts: n times, bubble sorts 300 words by pointer and insertion sorts a copy by index.

.data
first: .space 1200
second: .space 1200
size: .word 300

.text
.globl main
main:
    li $v0, 5
    syscall
    move $s0, $v0
    li $s1, 7
    li $s2, 0
again:
    li $t0, 0
fill:
    mul $s1, $s1, 75
    addi $s1, $s1, 74
    rem $s1, $s1, 65537
    sw $s1, first($t0)
    sw $s1, second($t0)
    addi $t0, $t0, 4
    blt $t0, 1200, fill
    la $a0, first
    lw $a1, size
    jal bubble_sort
    add $s2, $s2, $v0
    la $a0, second
    lw $a1, size
    jal insertion_sort
    la $t0, first
    lw $t1, 400($t0)
    la $t0, second
    lw $t2, 800($t0)
    add $s2, $s2, $t2
    sub $s2, $s2, $t1
    addi $s0, $s0, -1
    bgtz $s0, again
    move $a0, $s2
    li $v0, 1
    syscall
    li $v0, 11
    li $a0, 10
    syscall
    li $v0, 10
    syscall

# Returns the number of swaps.
bubble_sort:
    li $v0, 0
pass:
    li $t4, 0
    move $t0, $a0
    li $t1, 1
compare:
    bge $t1, $a1, pass_done
    lw $t2, 0($t0)
    lw $t3, 4($t0)
    ble $t2, $t3, no_swap
    sw $t3, 0($t0)
    sw $t2, 4($t0)
    li $t4, 1
    addi $v0, $v0, 1
no_swap:
    addi $t0, $t0, 4
    addi $t1, $t1, 1
    j compare
pass_done:
    addi $a1, $a1, -1
    bnez $t4, pass
    jr $ra

insertion_sort:
    li $t0, 1
for_i:
    bge $t0, $a1, end_i
    mul $t1, $t0, 4
    add $t1, $a0, $t1
    lw $t2, 0($t1)
    addi $t3, $t0, -1
while_j:
    bltz $t3, end_j
    mul $t4, $t3, 4
    add $t4, $a0, $t4
    lw $t5, 0($t4)
    ble $t5, $t2, end_j
    sw $t5, 4($t4)
    addi $t3, $t3, -1
    j while_j
end_j:
    addi $t4, $t3, 1
    mul $t4, $t4, 4
    add $t4, $a0, $t4
    sw $t2, 0($t4)
    addi $t0, $t0, 1
    j for_i
end_i:
    jr $ra
