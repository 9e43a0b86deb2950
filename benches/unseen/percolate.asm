# Union-find with a recursive find: n times, opens random sites of a 32 x 32 grid until the top is
# joined to the bottom.

.eqv TOP 1024
.eqv BOTTOM 1025

	.data
parent:	.space 4104
size:	.space 4104
isOpen:	.space 1024
seed:	.word 2463534

	.text
	.globl main
main:
	addiu	$v0, $zero, 5
	syscall
	addu	$s7, $v0, $zero
	addu	$s6, $zero, $zero	# sites opened in all
trial:
	la	$t0, parent
	la	$t1, size
	addu	$t2, $zero, $zero
	addiu	$t3, $zero, 1
reset:
	sw	$t2, 0($t0)
	sw	$t3, 0($t1)
	addiu	$t0, $t0, 4
	addiu	$t1, $t1, 4
	addiu	$t2, $t2, 1
	slti	$t4, $t2, 1026
	bne	$t4, $zero, reset
	la	$s5, isOpen
	addu	$t2, $zero, $zero
shut:
	addu	$t0, $s5, $t2
	sb	$zero, 0($t0)
	addiu	$t2, $t2, 1
	slti	$t4, $t2, 1024
	bne	$t4, $zero, shut
pick:
	jal	random
	andi	$s0, $v0, 1023
	addu	$s1, $s5, $s0
	lbu	$t0, 0($s1)
	bne	$t0, $zero, pick
	addiu	$t0, $zero, 1
	sb	$t0, 0($s1)
	addiu	$s6, $s6, 1

	addiu	$a1, $zero, TOP
	slti	$t0, $s0, 32
	bne	$t0, $zero, joinUp
	lbu	$t0, -32($s1)
	beq	$t0, $zero, down
	addiu	$a1, $s0, -32
joinUp:
	addu	$a0, $s0, $zero
	jal	union
down:
	addiu	$a1, $zero, BOTTOM
	slti	$t0, $s0, 992
	beq	$t0, $zero, joinDown
	lbu	$t0, 32($s1)
	beq	$t0, $zero, left
	addiu	$a1, $s0, 32
joinDown:
	addu	$a0, $s0, $zero
	jal	union
left:
	andi	$s2, $s0, 31
	beq	$s2, $zero, right
	lbu	$t0, -1($s1)
	beq	$t0, $zero, right
	addu	$a0, $s0, $zero
	addiu	$a1, $s0, -1
	jal	union
right:
	addiu	$t0, $zero, 31
	beq	$s2, $t0, test
	lbu	$t0, 1($s1)
	beq	$t0, $zero, test
	addu	$a0, $s0, $zero
	addiu	$a1, $s0, 1
	jal	union
test:
	addiu	$a0, $zero, TOP
	jal	find
	addu	$s3, $v0, $zero
	addiu	$a0, $zero, BOTTOM
	jal	find
	bne	$v0, $s3, pick
	addiu	$s7, $s7, -1
	bgtz	$s7, trial

	addu	$a0, $s6, $zero
	addiu	$v0, $zero, 1
	syscall
	addiu	$a0, $zero, 10
	addiu	$v0, $zero, 11
	syscall
	addiu	$v0, $zero, 10
	syscall

random:
	lw	$v0, seed
	sll	$t0, $v0, 13
	xor	$v0, $v0, $t0
	srl	$t0, $v0, 17
	xor	$v0, $v0, $t0
	sll	$t0, $v0, 5
	xor	$v0, $v0, $t0
	sw	$v0, seed
	jr	$ra

# find(site), which also shortens the path
find:
	addiu	$sp, $sp, -8
	sw	$ra, 4($sp)
	sw	$s0, 0($sp)
	la	$t0, parent
	sll	$t1, $a0, 2
	addu	$s0, $t0, $t1
	lw	$v0, 0($s0)
	beq	$v0, $a0, findDone
	addu	$a0, $v0, $zero
	jal	find
	sw	$v0, 0($s0)
findDone:
	lw	$s0, 0($sp)
	lw	$ra, 4($sp)
	addiu	$sp, $sp, 8
	jr	$ra

# union(a, b), which hangs the smaller tree on the larger
union:
	addiu	$sp, $sp, -12
	sw	$ra, 8($sp)
	sw	$a1, 4($sp)
	jal	find
	sw	$v0, 0($sp)
	lw	$a0, 4($sp)
	jal	find
	lw	$v1, 0($sp)
	beq	$v0, $v1, unionDone
	sll	$t0, $v0, 2
	sll	$t1, $v1, 2
	lw	$t2, size($t0)
	lw	$t3, size($t1)
	addu	$t4, $t2, $t3
	slt	$t5, $t2, $t3
	bne	$t5, $zero, firstLarger
	sw	$v0, parent($t1)
	sw	$t4, size($t0)
	j	unionDone
firstLarger:
	sw	$v1, parent($t0)
	sw	$t4, size($t1)
unionDone:
	lw	$ra, 8($sp)
	addiu	$sp, $sp, 12
	jr	$ra
