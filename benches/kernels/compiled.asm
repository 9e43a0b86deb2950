# The stack-machine code of a compiler course: n queens (compiled.c), with $a0 as the
# accumulator and every variable, argument and left operand on the stack.

	.data
_n:	.word	0
_queens: .space	64

	.text
	.globl	main
main:
	li	$v0, 5
	syscall
	sw	$v0, _n
	sw	$fp, 0($sp)
	addiu	$sp, $sp, -4
	li	$a0, 0
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	jal	_place
	li	$v0, 1
	syscall
	li	$a0, 10
	li	$v0, 11
	syscall
	li	$v0, 10
	syscall

_safe:
	move	$fp, $sp
	sw	$ra, 0($sp)
	addiu	$sp, $sp, -12
	li	$a0, 0
	sw	$a0, -4($fp)
L1:
	lw	$a0, -4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 4($fp)
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	slt	$a0, $t1, $a0
	beq	$a0, $zero, L2
	lw	$a0, -4($fp)
	sll	$a0, $a0, 2
	la	$t1, _queens
	addu	$a0, $t1, $a0
	lw	$a0, 0($a0)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 8($fp)
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	sub	$a0, $t1, $a0
	sw	$a0, -8($fp)
	lw	$a0, -8($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	li	$a0, 0
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	seq	$a0, $t1, $a0
	beq	$a0, $zero, L3
	li	$a0, 0
	b	_safe_exit
L3:
	lw	$a0, -8($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	li	$a0, 0
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	slt	$a0, $t1, $a0
	beq	$a0, $zero, L4
	li	$a0, 0
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, -8($fp)
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	sub	$a0, $t1, $a0
	sw	$a0, -8($fp)
L4:
	lw	$a0, -8($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, -4($fp)
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	sub	$a0, $t1, $a0
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	seq	$a0, $t1, $a0
	beq	$a0, $zero, L5
	li	$a0, 0
	b	_safe_exit
L5:
	lw	$a0, -4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	li	$a0, 1
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	add	$a0, $t1, $a0
	sw	$a0, -4($fp)
	b	L1
L2:
	li	$a0, 1
	b	_safe_exit
_safe_exit:
	lw	$ra, 0($fp)
	addiu	$sp, $sp, 24
	lw	$fp, 0($sp)
	jr	$ra

_place:
	move	$fp, $sp
	sw	$ra, 0($sp)
	addiu	$sp, $sp, -12
	lw	$a0, 4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, _n
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	seq	$a0, $t1, $a0
	beq	$a0, $zero, L6
	li	$a0, 1
	b	_place_exit
L6:
	li	$a0, 0
	sw	$a0, -8($fp)
	li	$a0, 0
	sw	$a0, -4($fp)
L7:
	lw	$a0, -4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, _n
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	slt	$a0, $t1, $a0
	beq	$a0, $zero, L8
	sw	$fp, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, -4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	jal	_safe
	beq	$a0, $zero, L9
	lw	$a0, 4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, -4($fp)
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	sll	$t1, $t1, 2
	la	$t2, _queens
	addu	$t1, $t2, $t1
	sw	$a0, 0($t1)
	lw	$a0, -8($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	sw	$fp, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	li	$a0, 1
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	add	$a0, $t1, $a0
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	jal	_place
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	add	$a0, $t1, $a0
	sw	$a0, -8($fp)
L9:
	lw	$a0, -4($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	li	$a0, 1
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	add	$a0, $t1, $a0
	sw	$a0, -4($fp)
	b	L7
L8:
	lw	$a0, -8($fp)
	b	_place_exit
_place_exit:
	lw	$ra, 0($fp)
	addiu	$sp, $sp, 20
	lw	$fp, 0($sp)
	jr	$ra
