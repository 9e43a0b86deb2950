# Doubles in a matrix on the stack: solves n systems of 12 equations by Gaussian elimination with
# pivoting. A row is 13 doubles, or 104 bytes. Prints the sum of the first unknowns, in thousandths.

	.data
heavy:	.double 40.0
thousand: .double 1000.0
nought:	.double 0.0

	.text
	.globl main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0
	li	$t0, -8
	and	$sp, $sp, $t0		# doubles need an address that divides by 8
	addi	$sp, $sp, -1248
	li	$s1, 7			# seed
	l.d	$f20, nought
system:
	move	$t0, $sp
	li	$t1, 0
fillRow:
	li	$t2, 0
fillCell:
	mul	$s1, $s1, 171
	rem	$s1, $s1, 30269
	andi	$t3, $s1, 15
	addi	$t3, $t3, -7
	mtc1	$t3, $f0
	cvt.d.w	$f0, $f0
	add	$t4, $t1, $t2
	bne	$t4, 11, light		# a heavy cross diagonal keeps the system solvable
	l.d	$f2, heavy
	add.d	$f0, $f0, $f2
light:
	s.d	$f0, 0($t0)
	addi	$t0, $t0, 8
	addi	$t2, $t2, 1
	ble	$t2, 12, fillCell
	addi	$t1, $t1, 1
	blt	$t1, 12, fillRow

	move	$a0, $sp
	jal	eliminate
	move	$a0, $sp
	jal	substitute
	add.d	$f20, $f20, $f0
	addi	$s0, $s0, -1
	bgtz	$s0, system

	l.d	$f2, thousand
	mul.d	$f0, $f20, $f2
	trunc.w.d $f0, $f0
	mfc1	$a0, $f0
	li	$v0, 1
	syscall
	li	$a0, 10
	li	$v0, 11
	syscall
	li	$v0, 10
	syscall

# eliminate(matrix)
eliminate:
	addi	$sp, $sp, -16
	sw	$ra, 0($sp)
	sw	$s0, 4($sp)
	sw	$s1, 8($sp)
	sw	$s2, 12($sp)
	move	$s0, $a0		# the pivot's row
	li	$s1, 0			# the pivot's column, in bytes
	addi	$s2, $a0, 1248
column:
	move	$a1, $s0
	add	$t0, $s0, $s1
	l.d	$f4, 0($t0)
	abs.d	$f4, $f4
	addi	$t1, $s0, 104
search:
	bge	$t1, $s2, found
	add	$t0, $t1, $s1
	l.d	$f6, 0($t0)
	abs.d	$f6, $f6
	c.le.d	$f6, $f4
	bc1t	smaller
	mov.d	$f4, $f6
	move	$a1, $t1
smaller:
	addi	$t1, $t1, 104
	j	search
found:
	beq	$a1, $s0, inPlace
	move	$a0, $s0
	jal	swapRows
inPlace:
	addi	$t1, $s0, 104
row:
	bge	$t1, $s2, nextColumn
	add	$t2, $s0, $s1
	add	$t3, $t1, $s1
	l.d	$f4, 0($t2)
	l.d	$f6, 0($t3)
	div.d	$f8, $f6, $f4
	addi	$t1, $t1, 104
cell:
	l.d	$f4, 0($t2)
	l.d	$f6, 0($t3)
	mul.d	$f4, $f4, $f8
	sub.d	$f6, $f6, $f4
	s.d	$f6, 0($t3)
	addi	$t2, $t2, 8
	addi	$t3, $t3, 8
	blt	$t3, $t1, cell
	j	row
nextColumn:
	addi	$s0, $s0, 104
	addi	$s1, $s1, 8
	blt	$s0, $s2, column
	lw	$ra, 0($sp)
	lw	$s0, 4($sp)
	lw	$s1, 8($sp)
	lw	$s2, 12($sp)
	addi	$sp, $sp, 16
	jr	$ra

# swapRows(a, b)
swapRows:
	li	$t0, 13
swapLoop:
	l.d	$f4, 0($a0)
	l.d	$f6, 0($a1)
	s.d	$f6, 0($a0)
	s.d	$f4, 0($a1)
	addi	$a0, $a0, 8
	addi	$a1, $a1, 8
	addi	$t0, $t0, -1
	bnez	$t0, swapLoop
	jr	$ra

# substitute(matrix): leaves the unknowns in the last column, and returns the first.
substitute:
	li	$t0, 11
unknown:
	mul	$t1, $t0, 104
	add	$t1, $t1, $a0
	l.d	$f0, 96($t1)
	addi	$t2, $t0, 1
known:
	beq	$t2, 12, divide
	sll	$t3, $t2, 3
	add	$t3, $t3, $t1
	l.d	$f4, 0($t3)
	mul	$t3, $t2, 104
	add	$t3, $t3, $a0
	l.d	$f6, 96($t3)
	mul.d	$f4, $f4, $f6
	sub.d	$f0, $f0, $f4
	addi	$t2, $t2, 1
	j	known
divide:
	sll	$t3, $t0, 3
	add	$t3, $t3, $t1
	l.d	$f4, 0($t3)
	div.d	$f0, $f0, $f4
	s.d	$f0, 96($t1)
	addi	$t0, $t0, -1
	bgez	$t0, unknown
	jr	$ra
