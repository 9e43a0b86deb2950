# Array and matrix loops, indexed as label($t): n rounds of C = A x B, then A = C mod 256
# with each row insertion-sorted.

.data
dim:    .word 50
A:      .space 10000
B:      .space 10000
C:      .space 10000

.text
.globl main
main:
    li $v0, 5
    syscall
    move $s7, $v0               # rounds
    lw $s0, dim
    mul $s1, $s0, $s0           # cells

    li $t0, 0
init:
    sll $t1, $t0, 2
    mul $t2, $t0, $t0
    srl $t3, $t2, 3
    andi $t3, $t3, 255
    sw $t3, A($t1)
    srl $t3, $t2, 7
    andi $t3, $t3, 255
    sw $t3, B($t1)
    addi $t0, $t0, 1
    blt $t0, $s1, init

    li $s6, 0                   # checksum
round:
    li $t0, 0                   # i
for_i:
    bge $t0, $s0, end_i
    li $t1, 0                   # j
for_j:
    bge $t1, $s0, end_j
    li $t3, 0                   # sum
    li $t2, 0                   # k
for_k:
    bge $t2, $s0, end_k
    mul $t4, $t0, $s0
    add $t4, $t4, $t2
    sll $t4, $t4, 2
    lw $t5, A($t4)              # A[i][k]
    mul $t4, $t2, $s0
    add $t4, $t4, $t1
    sll $t4, $t4, 2
    lw $t6, B($t4)              # B[k][j]
    mul $t5, $t5, $t6
    add $t3, $t3, $t5
    addi $t2, $t2, 1
    j for_k
end_k:
    mul $t4, $t0, $s0
    add $t4, $t4, $t1
    sll $t4, $t4, 2
    sw $t3, C($t4)
    addi $t1, $t1, 1
    j for_j
end_j:
    addi $t0, $t0, 1
    j for_i
end_i:

    li $t0, 0                   # the offset of the row
    sll $s2, $s0, 2             # bytes in a row
    sll $s3, $s1, 2             # bytes in a matrix
sort_row:
    move $t1, $t0
    add $t7, $t0, $s2
take:
    lw $t2, C($t1)
    addu $s6, $s6, $t2
    andi $t2, $t2, 255
    move $t3, $t1
shift:
    beq $t3, $t0, place
    addi $t4, $t3, -4
    lw $t5, A($t4)
    ble $t5, $t2, place
    sw $t5, A($t3)
    move $t3, $t4
    j shift
place:
    sw $t2, A($t3)
    addi $t1, $t1, 4
    blt $t1, $t7, take
    move $t0, $t7
    blt $t0, $s3, sort_row

    addi $s7, $s7, -1
    bgtz $s7, round

    move $a0, $s6
    li $v0, 1
    syscall
    li $a0, 10
    li $v0, 11
    syscall
    li $v0, 10
    syscall
