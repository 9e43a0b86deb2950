# Recursion that saves its arguments around each call: the towers of Hanoi with n discs.
# Keeps the pegs as stacks, and prints the moves of every disc but the three smallest.

	.data
moves:	.word	0
height:	.word	0, 0, 0
pegs:	.space	96		# 32 bytes a peg
sMove:	.asciiz	"Move disc "
sFrom:	.asciiz	" from "
sTo:	.asciiz	" to "
sLine:	.asciiz	"\n"

	.text
	.globl	main
main:	addi	$v0, $0, 5
	syscall
	add	$a0, $v0, $0
	la	$t0, height
	sw	$v0, 0($t0)
	la	$t0, pegs
stack:	sb	$v0, 0($t0)
	addi	$t0, $t0, 1
	addi	$v0, $v0, -1
	bne	$v0, $0, stack
	addi	$a1, $0, 0
	addi	$a2, $0, 2
	addi	$a3, $0, 1
	jal	hanoi
	lw	$a0, moves
	addi	$v0, $0, 1
	syscall
	la	$a0, sLine
	addi	$v0, $0, 4
	syscall
	addi	$v0, $0, 10
	syscall

# hanoi(discs, from, to, spare)
hanoi:	addi	$sp, $sp, -20
	sw	$ra, 16($sp)
	sw	$a0, 12($sp)
	sw	$a1, 8($sp)
	sw	$a2, 4($sp)
	sw	$a3, 0($sp)
	beq	$a0, $0, leave
	addi	$a0, $a0, -1
	lw	$a2, 0($sp)
	lw	$a3, 4($sp)
	jal	hanoi
	lw	$a1, 8($sp)
	lw	$a2, 4($sp)
	jal	carry
	lw	$a0, 12($sp)
	addi	$a0, $a0, -1
	lw	$a1, 0($sp)
	lw	$a2, 4($sp)
	lw	$a3, 8($sp)
	jal	hanoi
leave:	lw	$ra, 16($sp)
	addi	$sp, $sp, 20
	jr	$ra

# Carries the top disc of peg $a1 to peg $a2.
carry:	la	$t8, height
	la	$t9, pegs
	sll	$t0, $a1, 2
	add	$t0, $t0, $t8
	lw	$t1, 0($t0)
	addi	$t1, $t1, -1
	sw	$t1, 0($t0)
	sll	$t2, $a1, 5
	add	$t2, $t2, $t1
	add	$t2, $t2, $t9
	lb	$t3, 0($t2)
	sll	$t0, $a2, 2
	add	$t0, $t0, $t8
	lw	$t1, 0($t0)
	sll	$t2, $a2, 5
	add	$t2, $t2, $t1
	add	$t2, $t2, $t9
	sb	$t3, 0($t2)
	addi	$t1, $t1, 1
	sw	$t1, 0($t0)
	lw	$t0, moves
	addi	$t0, $t0, 1
	sw	$t0, moves
	slti	$t0, $t3, 4
	bne	$t0, $0, quiet
	la	$a0, sMove
	addi	$v0, $0, 4
	syscall
	add	$a0, $t3, $0
	addi	$v0, $0, 1
	syscall
	la	$a0, sFrom
	addi	$v0, $0, 4
	syscall
	addi	$a0, $a1, 65
	addi	$v0, $0, 11
	syscall
	la	$a0, sTo
	addi	$v0, $0, 4
	syscall
	addi	$a0, $a2, 65
	addi	$v0, $0, 11
	syscall
	la	$a0, sLine
	addi	$v0, $0, 4
	syscall
quiet:	jr	$ra
