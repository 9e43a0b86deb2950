# Tail calls, written both ways: as a jump, and as a call with only the epilogue after it.
# Adds up the Collatz stopping times of n numbers.

.text
.globl main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0	# numbers left
	li	$s1, 1		# the next number
	li	$s2, 0		# total
loop:
	beq	$s0, $zero, done
	move	$a0, $s1
	li	$a1, 0
	jal	steps
	add	$s2, $s2, $v0
	addi	$s0, $s0, -1
	addi	$s1, $s1, 1
	ble	$s1, 100000, loop
	li	$s1, 1		# larger starts would overflow
	j	loop
done:
	li	$v0, 1
	move	$a0, $s2
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	li	$v0, 10
	syscall

# steps(n, count)
steps:
	addi	$sp, $sp, -4
	sw	$ra, 0($sp)
	li	$t0, 1
	bne	$a0, $t0, not_one
	move	$v0, $a1
	j	steps_end
not_one:
	andi	$t0, $a0, 1
	beq	$t0, $zero, is_even
	jal	triple
	j	steps_end
is_even:
	jal	halve
steps_end:
	lw	$ra, 0($sp)
	addi	$sp, $sp, 4
	jr	$ra

# triple(n, count) = halve(3n + 1, count + 1)
triple:
	add	$t0, $a0, $a0
	add	$a0, $t0, $a0
	addi	$a0, $a0, 1
	addi	$a1, $a1, 1
	j	halve

# halve(n, count) = steps(n / 2, count + 1)
halve:
	sra	$a0, $a0, 1
	addi	$a1, $a1, 1
	j	steps
