# Number formatting: writes each number up to n in decimal with commas, in a base from 2 to 16
# and in Roman numerals. Every line is hashed, and one in 4096 printed.

.data
amounts: .word 1000,900,500,400,100,90,50,40,10,9,5,4,1
letters: .ascii "M CMD CDC XCL XLX IXV IVI "
symbols: .ascii "0123456789ABCDEF"
scratch: .space 48
text: .space 128

.text
.globl main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0
	li	$s1, 1
	li	$s2, 0
number:
	la	$a0, text
	move	$a1, $s1
	li	$a2, 10
	li	$a3, 3
	jal	toBase
	move	$a0, $v0
	move	$a1, $s1
	rem	$a2, $s1, 15
	addi	$a2, $a2, 2
	li	$a3, 99
	jal	toBase
	move	$a0, $v0
	rem	$a1, $s1, 4000
	jal	toRoman
	la	$t0, text
hash:
	lbu	$t1, ($t0)
	beqz	$t1, hashed
	sll	$t2, $s2, 5
	addu	$s2, $s2, $t2
	xor	$s2, $s2, $t1
	addi	$t0, $t0, 1
	j	hash
hashed:
	andi	$t0, $s1, 4095
	bne	$t0, 1, quiet
	la	$a0, text
	li	$v0, 4
	syscall
quiet:
	addi	$s1, $s1, 1
	ble	$s1, $s0, number
	move	$a0, $s2
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
	li	$v0, 10
	syscall

# toBase(out, value, base, digits between commas) returns the end of the text.
toBase:
	li	$t0, 0
	li	$t1, 0
digit:
	bne	$t1, $a3, noComma
	li	$t2, 44
	sb	$t2, scratch($t0)
	addi	$t0, $t0, 1
	li	$t1, 0
noComma:
	divu	$a1, $a2
	mfhi	$t2
	mflo	$a1
	lb	$t2, symbols($t2)
	sb	$t2, scratch($t0)
	addi	$t0, $t0, 1
	addi	$t1, $t1, 1
	bnez	$a1, digit
copy:
	addi	$t0, $t0, -1
	lb	$t2, scratch($t0)
	sb	$t2, ($a0)
	addi	$a0, $a0, 1
	bgtz	$t0, copy
	li	$t2, 32
	sb	$t2, ($a0)
	addi	$v0, $a0, 1
	jr	$ra

toRoman:
	la	$t0, amounts
	la	$t1, letters
numeral:
	beqz	$a1, romanDone
	lw	$t2, ($t0)
	blt	$a1, $t2, smaller
	sub	$a1, $a1, $t2
	lb	$t3, ($t1)
	sb	$t3, ($a0)
	addi	$a0, $a0, 1
	lb	$t3, 1($t1)
	beq	$t3, 32, numeral
	sb	$t3, ($a0)
	addi	$a0, $a0, 1
	j	numeral
smaller:
	addi	$t0, $t0, 4
	addi	$t1, $t1, 2
	j	numeral
romanDone:
	li	$t3, 10
	sb	$t3, ($a0)
	sb	$zero, 1($a0)
	jr	$ra
