# What a Tiger compiler emits, with static links, escaping variables in the frame and leftover moves:
# n times, goes through the orders of seven numbers and scores those that leave none in its place.

.text
.globl main
main:
	sw $fp, -4($sp)
	move $fp, $sp
	addi $sp, $sp, -40
	sw $ra, -8($fp)
	sw $s0, -24($fp)
L20:
	jal tig_readint
	move $s0, $v0
	li $t0, 7
	move $a0, $t0
	li $t0, 0
	move $a1, $t0
	jal tig_initArray
	move $t0, $v0
	sw $t0, -12($fp)
	li $t0, 0
	sw $t0, -16($fp)
	li $t0, 7
	sw $t0, -20($fp)
	li $t1, 0
L21:
	lw $t0, -20($fp)
	blt $t1, $t0, L22
	j L23
L22:
	lw $t2, -12($fp)
	li $t0, 4
	mul $t0, $t1, $t0
	add $t0, $t2, $t0
	sw $t1, 0($t0)
	addi $t0, $t1, 1
	move $t1, $t0
	j L21
L23:
	li $t0, 0
	bgt $s0, $t0, L24
	j L25
L24:
	move $a0, $fp
	li $t0, 0
	move $a1, $t0
	jal L1_permute
	addi $t0, $s0, -1
	move $s0, $t0
	j L23
L25:
	lw $t0, -16($fp)
	move $a0, $t0
	jal tig_printi
	li $v0, 10
	syscall

L1_permute:
	sw $fp, -4($sp)
	move $fp, $sp
	addi $sp, $sp, -32
	sw $ra, -8($fp)
	sw $s0, -20($fp)
L10:
	sw $a0, -12($fp)
	sw $a1, -16($fp)
	lw $t1, -16($fp)
	lw $t0, -12($fp)
	lw $t0, -20($t0)
	beq $t1, $t0, L11
L12:
	lw $t0, -16($fp)
	move $s0, $t0
L13:
	lw $t0, -12($fp)
	lw $t0, -20($t0)
	bge $s0, $t0, L15
L14:
	move $a0, $fp
	move $a1, $s0
	jal L2_swap
	lw $t0, -12($fp)
	move $a0, $t0
	lw $t0, -16($fp)
	addi $t0, $t0, 1
	move $a1, $t0
	jal L1_permute
	move $a0, $fp
	move $a1, $s0
	jal L2_swap
	addi $t0, $s0, 1
	move $s0, $t0
	j L13
L11:
	lw $t0, -12($fp)
	move $a0, $t0
	jal L3_score
L15:
	li $v0, 0
	lw $s0, -20($fp)
	lw $ra, -8($fp)
	move $sp, $fp
	lw $fp, -4($sp)
	jr $ra

L2_swap:
	sw $fp, -4($sp)
	move $fp, $sp
	addi $sp, $sp, -16
	sw $ra, -8($fp)
L9:
	sw $a0, -12($fp)
	move $t3, $a1
	lw $t0, -12($fp)
	lw $t0, -12($t0)
	lw $t2, -12($t0)
	lw $t0, -12($fp)
	lw $t1, -16($t0)
	li $t0, 4
	mul $t0, $t1, $t0
	add $t4, $t2, $t0
	lw $t5, 0($t4)
	li $t0, 4
	mul $t0, $t3, $t0
	add $t1, $t2, $t0
	lw $t0, 0($t1)
	sw $t0, 0($t4)
	sw $t5, 0($t1)
	li $v0, 0
	lw $ra, -8($fp)
	move $sp, $fp
	lw $fp, -4($sp)
	jr $ra

L3_score:
	sw $fp, -4($sp)
	move $fp, $sp
	addi $sp, $sp, -16
	sw $ra, -8($fp)
L30:
	sw $a0, -12($fp)
	li $t3, 0
	li $t4, 0
L31:
	lw $t0, -12($fp)
	lw $t0, -20($t0)
	bge $t3, $t0, L34
L32:
	lw $t0, -12($fp)
	lw $t1, -12($t0)
	li $t0, 4
	mul $t0, $t3, $t0
	add $t0, $t1, $t0
	lw $t2, 0($t0)
	beq $t2, $t3, L35
L33:
	mul $t0, $t2, $t3
	add $t0, $t4, $t0
	move $t4, $t0
	addi $t0, $t3, 1
	move $t3, $t0
	j L31
L34:
	lw $t2, -12($fp)
	lw $t1, -16($t2)
	li $t0, 3
	mul $t0, $t1, $t0
	add $t1, $t0, $t4
	li $t0, 100003
	div $t1, $t0
	mfhi $t0
	sw $t0, -16($t2)
L35:
	li $v0, 0
	lw $ra, -8($fp)
	move $sp, $fp
	lw $fp, -4($sp)
	jr $ra

tig_initArray:
	sll $a0, $a0, 2
	li $v0, 9
	syscall
	move $v1, $v0
	add $a0, $a0, $v0
_initArray_0:
	sw $a1, ($v1)
	addi $v1, $v1, 4
	bne $v1, $a0, _initArray_0
	jr $ra

tig_readint:
	li $v0, 5
	syscall
	jr $ra

tig_printi:
	li $v0, 1
	syscall
	li $a0, 10
	li $v0, 11
	syscall
	jr $ra
