# An RPN calculator with push and pop on a stack of its own: evaluates a formula for n values of x.

.data
top: .word 0
stack: .space 256
formula: .asciiz "12 x + 345 * x 7 / - 66 x x * + 1024 9 - / + 3 x * 58 + 21 4 * - * 9001 x + -"

.text
.globl main
main:
    li $v0, 5
    syscall
    move $s6, $v0
    li $s7, 0
values:
    la $a0, formula
    andi $a1, $s6, 255
    jal evaluate
    addu $s7, $s7, $v0
    addi $s6, $s6, -1
    bgtz $s6, values
    move $a0, $s7
    li $v0, 1
    syscall
    li $v0, 11
    li $a0, 10
    syscall
    li $v0, 10
    syscall

evaluate:
    addi $sp, $sp, -20
    sw $ra, 0($sp)
    sw $s0, 4($sp)
    sw $s1, 8($sp)
    sw $s2, 12($sp)
    sw $s3, 16($sp)
    move $s0, $a0
    move $s1, $a1
next_char:
    lb $s2, 0($s0)
    addi $s0, $s0, 1
    beqz $s2, end_of_text
    li $t0, 32
    beq $s2, $t0, next_char
    li $t0, 'x'
    beq $s2, $t0, variable
    li $t0, '0'
    blt $s2, $t0, operator
    addi $a0, $s2, -48
digits:
    lb $t1, 0($s0)
    blt $t1, 48, push_it
    bgt $t1, 57, push_it
    li $t0, 10
    mul $a0, $a0, $t0
    addi $t1, $t1, -48
    add $a0, $a0, $t1
    addi $s0, $s0, 1
    j digits
variable:
    move $a0, $s1
    j push_it
operator:
    jal pop
    move $s3, $v0
    jal pop
    li $t0, '+'
    beq $s2, $t0, plus
    li $t0, '-'
    beq $s2, $t0, minus
    li $t0, '*'
    beq $s2, $t0, times
    div $v0, $s3
    mflo $a0
    j push_it
plus:
    add $a0, $v0, $s3
    j push_it
minus:
    sub $a0, $v0, $s3
    j push_it
times:
    mul $a0, $v0, $s3
push_it:
    jal push
    j next_char
end_of_text:
    jal pop
    lw $ra, 0($sp)
    lw $s0, 4($sp)
    lw $s1, 8($sp)
    lw $s2, 12($sp)
    lw $s3, 16($sp)
    addi $sp, $sp, 20
    jr $ra

push:
    lw $t0, top
    bge $t0, 64, error
    sll $t1, $t0, 2
    sw $a0, stack($t1)
    addi $t0, $t0, 1
    sw $t0, top
    jr $ra

pop:
    lw $t0, top
    blez $t0, error
    addi $t0, $t0, -1
    sw $t0, top
    sll $t1, $t0, 2
    lw $v0, stack($t1)
    jr $ra

error:
    li $v0, 10
    syscall
