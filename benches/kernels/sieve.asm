# A first-term sieve, all in main, with its counters in named words: n times, finds the
# primes below a limit near 50,000 and counts them and their twins.

	.data
rounds:	.word 0
limit:	.word 0
primes:	.word 0
twins:	.word 0
last:	.word 0
flags:	.space 50256
msg1:	.asciiz "Primes: "
msg2:	.asciiz "\nTwins: "
msg3:	.asciiz "\n"

	.text
	.globl main
main:
	li $v0, 5
	syscall
	sw $v0, rounds
Again:
	lw $t0, rounds
	blez $t0, Report
	andi $t1, $t0, 255
	addi $t1, $t1, 50000
	sw $t1, limit
	addi $t0, $t0, -1
	sw $t0, rounds
	sw $zero, last
	la $s0, flags
	lw $s1, limit
	li $t0, 0
	li $t1, 1
Fill:
	bge $t0, $s1, Filled
	add $t2, $s0, $t0
	sb $t1, ($t2)
	addi $t0, $t0, 1
	b Fill
Filled:
	li $s2, 2
Outer:
	lw $s1, limit
	bge $s2, $s1, Again
	add $t2, $s0, $s2
	lb $t3, ($t2)
	beqz $t3, Skip
	lw $t4, primes
	addi $t4, $t4, 1
	sw $t4, primes
	lw $t5, last
	sub $t5, $s2, $t5
	bne $t5, 2, Lonely
	lw $t4, twins
	addi $t4, $t4, 1
	sw $t4, twins
Lonely:
	sw $s2, last
	add $t0, $s2, $s2
Inner:
	bge $t0, $s1, Skip
	add $t2, $s0, $t0
	sb $zero, ($t2)
	add $t0, $t0, $s2
	b Inner
Skip:
	addi $s2, $s2, 1
	b Outer
Report:
	li $v0, 4
	la $a0, msg1
	syscall
	li $v0, 1
	lw $a0, primes
	syscall
	li $v0, 4
	la $a0, msg2
	syscall
	li $v0, 1
	lw $a0, twins
	syscall
	li $v0, 4
	la $a0, msg3
	syscall
	li $v0, 10
	syscall
