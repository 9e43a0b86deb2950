# Naive recursion from the textbook: fib(n), n - 12 choose half of that, and Ackermann(3, n / 4).

.text
.globl main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0
	move	$a0, $s0
	jal	fib
	move	$a0, $v0
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	addi	$a0, $s0, -12
	srl	$a1, $a0, 1
	jal	choose
	move	$a0, $v0
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	li	$a0, 3
	srl	$a1, $s0, 2
	jal	ack
	move	$a0, $v0
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	li	$v0, 10
	syscall

fib:
	addi	$sp, $sp, -12
	sw	$ra, 8($sp)
	sw	$s0, 4($sp)
	sw	$s1, 0($sp)
	move	$s0, $a0
	move	$v0, $a0
	ble	$s0, 1, fibExit
	addi	$a0, $s0, -1
	jal	fib
	move	$s1, $v0
	addi	$a0, $s0, -2
	jal	fib
	add	$v0, $s1, $v0
fibExit:
	lw	$ra, 8($sp)
	lw	$s0, 4($sp)
	lw	$s1, 0($sp)
	addi	$sp, $sp, 12
	jr	$ra

choose:
	beq	$a1, $zero, chooseOne
	beq	$a0, $a1, chooseOne
	addi	$sp, $sp, -16
	sw	$ra, 0($sp)
	sw	$a0, 4($sp)
	sw	$a1, 8($sp)
	addi	$a0, $a0, -1
	jal	choose
	sw	$v0, 12($sp)
	lw	$a0, 4($sp)
	lw	$a1, 8($sp)
	addi	$a0, $a0, -1
	addi	$a1, $a1, -1
	jal	choose
	lw	$t0, 12($sp)
	add	$v0, $v0, $t0
	lw	$ra, 0($sp)
	addi	$sp, $sp, 16
	jr	$ra
chooseOne:
	li	$v0, 1
	jr	$ra

ack:
	addi	$sp, $sp, -8
	sw	$ra, 4($sp)
	sw	$s0, 0($sp)
	bnez	$a0, ackM
	addi	$v0, $a1, 1
	j	ackExit
ackM:
	bnez	$a1, ackN
	addi	$a0, $a0, -1
	li	$a1, 1
	jal	ack
	j	ackExit
ackN:
	move	$s0, $a0
	addi	$a1, $a1, -1
	jal	ack
	addi	$a0, $s0, -1
	move	$a1, $v0
	jal	ack
ackExit:
	lw	$s0, 0($sp)
	lw	$ra, 4($sp)
	addi	$sp, $sp, 8
	jr	$ra
