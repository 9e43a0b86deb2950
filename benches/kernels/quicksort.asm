# Function pointers, $fp frames and leaf helpers: n times, fills an array with random words
# and quicksorts it by one of three comparison functions.

	.data
orders:	.word	ascending, descending, by_low_byte
array:	.space	4000

	.text
	.globl	main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0		# rounds left
	li	$s1, 1			# seed
	li	$s2, 0			# checksum
	li	$s3, 0			# offset into orders
round:
	la	$t0, array
	addi	$t1, $t0, 4000
	li	$t2, 1664525
fill:
	mul	$s1, $s1, $t2
	addiu	$s1, $s1, 12345
	srl	$t3, $s1, 12
	sw	$t3, ($t0)
	addi	$t0, $t0, 4
	bne	$t0, $t1, fill

	la	$a0, array
	li	$a1, 0
	li	$a2, 999
	lw	$a3, orders($s3)
	jal	quicksort
	lw	$t0, array+1000
	addu	$s2, $s2, $t0

	addi	$s3, $s3, 4
	bne	$s3, 12, next_round
	li	$s3, 0
next_round:
	addi	$s0, $s0, -1
	bgtz	$s0, round

	move	$a0, $s2
	li	$v0, 1
	syscall
	li	$a0, 10
	li	$v0, 11
	syscall
	li	$v0, 10
	syscall

ascending:
	sub	$v0, $a0, $a1
	jr	$ra

descending:
	sub	$v0, $a1, $a0
	jr	$ra

by_low_byte:
	andi	$t0, $a0, 0xff
	andi	$t1, $a1, 0xff
	sub	$v0, $t0, $t1
	jr	$ra

# swap(v, i, j)
swap:
	sll	$t0, $a1, 2
	add	$t0, $a0, $t0
	sll	$t1, $a2, 2
	add	$t1, $a0, $t1
	lw	$t2, 0($t0)
	lw	$t3, 0($t1)
	sw	$t3, 0($t0)
	sw	$t2, 0($t1)
	jr	$ra

# partition(v, low, high, compare): returns where the pivot, v[high], ends up
partition:
	subu	$sp, $sp, 32
	sw	$ra, 28($sp)
	sw	$fp, 24($sp)
	addu	$fp, $sp, 28
	sw	$s0, -8($fp)
	sw	$s1, -12($fp)
	sw	$s2, -16($fp)
	sw	$s3, -20($fp)
	sw	$s4, -24($fp)
	sw	$a3, -28($fp)
	move	$s0, $a0		# v
	move	$s1, $a1		# i
	move	$s2, $a1		# j
	move	$s3, $a2		# high
	sll	$t0, $a2, 2
	add	$t0, $a0, $t0
	lw	$s4, 0($t0)		# pivot
scan:
	bge	$s2, $s3, scanned
	sll	$t0, $s2, 2
	add	$t0, $s0, $t0
	lw	$a0, 0($t0)
	move	$a1, $s4
	lw	$t9, -28($fp)
	jalr	$t9
	bgez	$v0, keep
	move	$a0, $s0
	move	$a1, $s1
	move	$a2, $s2
	jal	swap
	addi	$s1, $s1, 1
keep:
	addi	$s2, $s2, 1
	b	scan
scanned:
	move	$a0, $s0
	move	$a1, $s1
	move	$a2, $s3
	jal	swap
	move	$v0, $s1
	lw	$s0, -8($fp)
	lw	$s1, -12($fp)
	lw	$s2, -16($fp)
	lw	$s3, -20($fp)
	lw	$s4, -24($fp)
	lw	$ra, 28($sp)
	lw	$fp, 24($sp)
	addu	$sp, $sp, 32
	jr	$ra

# quicksort(v, low, high, compare)
quicksort:
	subu	$sp, $sp, 32
	sw	$ra, 28($sp)
	sw	$fp, 24($sp)
	addu	$fp, $sp, 28
	bge	$a1, $a2, sorted
	sw	$a0, -8($fp)
	sw	$a1, -12($fp)
	sw	$a2, -16($fp)
	sw	$a3, -20($fp)
	jal	partition
	sw	$v0, -24($fp)

	lw	$a0, -8($fp)
	lw	$a1, -12($fp)
	addi	$a2, $v0, -1
	lw	$a3, -20($fp)
	jal	quicksort

	lw	$a0, -8($fp)
	lw	$a1, -24($fp)
	addi	$a1, $a1, 1
	lw	$a2, -16($fp)
	lw	$a3, -20($fp)
	jal	quicksort
sorted:
	lw	$ra, 28($sp)
	lw	$fp, 24($sp)
	addu	$sp, $sp, 32
	jr	$ra
