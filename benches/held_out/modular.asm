# Toy RSA: for n messages, finds an exponent prime to phi by Euclid's recursion, and raises
# the message to it by squaring.

.data
modulus: .word 44377
phi: .word 43956

.text
.globl main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0
	li	$s1, 0
	li	$s2, 0
message:
	andi	$s3, $s1, 32767
	addi	$s3, $s3, 3
pick:
	move	$a0, $s3
	lw	$a1, phi
	jal	gcd
	beq	$v0, 1, picked
	addi	$s3, $s3, 1
	j	pick
picked:
	move	$a0, $s1
	move	$a1, $s3
	lw	$a2, modulus
	jal	powmod
	addu	$s2, $s2, $v0
	addi	$s1, $s1, 1
	blt	$s1, $s0, message
	move	$a0, $s2
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	li	$v0, 10
	syscall

gcd:
	addi	$sp, $sp, -4
	sw	$ra, 0($sp)
	beq	$a1, $0, gcd_base
	div	$a0, $a1
	move	$a0, $a1
	mfhi	$a1
	jal	gcd
	j	gcd_end
gcd_base:
	add	$v0, $a0, $0
gcd_end:
	lw	$ra, 0($sp)
	addi	$sp, $sp, 4
	jr	$ra

powmod:
	addi	$v0, $0, 1
	rem	$a0, $a0, $a2
pow_loop:
	blez	$a1, pow_end
	andi	$t0, $a1, 1
	beq	$t0, $0, pow_even
	mult	$v0, $a0
	mflo	$t1
	div	$t1, $a2
	mfhi	$v0
pow_even:
	mult	$a0, $a0
	mflo	$t1
	div	$t1, $a2
	mfhi	$a0
	sra	$a1, $a1, 1
	j	pow_loop
pow_end:
	jr	$ra
