# Binary search with its arguments on the stack, halving with div: n look-ups in 4096 words.

.data
table: .space 16384
found: .word 0
total: .word 0

.text
.globl main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0
	li	$t0, 0
	la	$t1, table
init:
	mul	$t2, $t0, 3
	andi	$t3, $t0, 1
	add	$t2, $t2, $t3
	sw	$t2, ($t1)
	addi	$t1, $t1, 4
	addi	$t0, $t0, 1
	blt	$t0, 4096, init
	li	$s1, 1
query:
	beqz	$s0, report
	mul	$s1, $s1, 171
	li	$t0, 30269
	div	$s1, $t0
	mfhi	$s1
	srl	$t1, $s1, 1
	la	$t0, table
	addi	$sp, $sp, -4
	sw	$t0, ($sp)
	li	$t0, 4096
	addi	$sp, $sp, -4
	sw	$t0, ($sp)
	addi	$sp, $sp, -4
	sw	$t1, ($sp)
	jal	binarySearch
	addi	$sp, $sp, 12
	bltz	$v0, missing
	lw	$t0, found
	addi	$t0, $t0, 1
	sw	$t0, found
	lw	$t0, total
	addu	$t0, $t0, $v0
	sw	$t0, total
missing:
	addi	$s0, $s0, -1
	b	query
report:
	lw	$a0, found
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	lw	$a0, total
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	li	$v0, 10
	syscall

binarySearch:
	lw	$t0, 8($sp)
	lw	$t2, 4($sp)
	lw	$t3, 0($sp)
	li	$t1, 0
	addi	$t2, $t2, -1
searchLoop:
	bgt	$t1, $t2, notFound
	add	$t4, $t1, $t2
	div	$t4, $t4, 2
	sll	$t5, $t4, 2
	add	$t5, $t5, $t0
	lw	$t6, ($t5)
	beq	$t6, $t3, isFound
	blt	$t6, $t3, goRight
	addi	$t2, $t4, -1
	b	searchLoop
goRight:
	addi	$t1, $t4, 1
	b	searchLoop
isFound:
	move	$v0, $t4
	jr	$ra
notFound:
	li	$v0, -1
	jr	$ra
