# Singles in parallel arrays: n rounds of k-means with eight centres on 500 points, one of which
# moves after each round. Prints the centres, in hundredths.

.data
xs:       .space 2000
ys:       .space 2000
centreX:  .space 32
centreY:  .space 32
sumX:     .space 32
sumY:     .space 32
members:  .space 32
far:      .float 1000000.0
hundred:  .float 100.0
seed:     .word 99
comma:    .asciiz ", "
newline:  .asciiz "\n"

.text
.globl main
main:
	li $v0, 5
	syscall
	move $s0, $v0

	li $s1, 0
scatter:
	jal coordinate
	swc1 $f0, xs($s1)
	jal coordinate
	swc1 $f0, ys($s1)
	addi $s1, $s1, 4
	bne $s1, 2000, scatter
	li $t0, 0
firstCentres:
	lwc1 $f0, xs($t0)
	swc1 $f0, centreX($t0)
	lwc1 $f0, ys($t0)
	swc1 $f0, centreY($t0)
	addi $t0, $t0, 4
	bne $t0, 32, firstCentres

round:
	li $t0, 0
clear:
	sw $zero, sumX($t0)
	sw $zero, sumY($t0)
	sw $zero, members($t0)
	addi $t0, $t0, 4
	bne $t0, 32, clear

	li $s1, 0
assign:
	lwc1 $f12, xs($s1)
	lwc1 $f13, ys($s1)
	lwc1 $f20, far
	li $s2, 0		# centre
	li $s3, 0		# nearest
tryCentre:
	lwc1 $f14, centreX($s2)
	lwc1 $f15, centreY($s2)
	jal distance
	c.lt.s $f0, $f20
	bc1f notNearer
	mov.s $f20, $f0
	move $s3, $s2
notNearer:
	addi $s2, $s2, 4
	bne $s2, 32, tryCentre
	lwc1 $f4, sumX($s3)
	add.s $f4, $f4, $f12
	swc1 $f4, sumX($s3)
	lwc1 $f4, sumY($s3)
	add.s $f4, $f4, $f13
	swc1 $f4, sumY($s3)
	lw $t0, members($s3)
	addi $t0, $t0, 1
	sw $t0, members($s3)
	addi $s1, $s1, 4
	bne $s1, 2000, assign

	li $t0, 0
update:
	lw $t1, members($t0)
	beqz $t1, empty
	mtc1 $t1, $f6
	cvt.s.w $f6, $f6
	lwc1 $f4, sumX($t0)
	div.s $f4, $f4, $f6
	swc1 $f4, centreX($t0)
	lwc1 $f4, sumY($t0)
	div.s $f4, $f4, $f6
	swc1 $f4, centreY($t0)
empty:
	addi $t0, $t0, 4
	bne $t0, 32, update

	rem $s1, $s0, 500
	sll $s1, $s1, 2
	jal coordinate
	swc1 $f0, xs($s1)
	addi $s0, $s0, -1
	bgtz $s0, round

	li $s1, 0
report:
	lwc1 $f12, centreX($s1)
	la $a1, comma
	jal printHundredths
	lwc1 $f12, centreY($s1)
	la $a1, newline
	jal printHundredths
	addi $s1, $s1, 4
	bne $s1, 32, report
	li $v0, 10
	syscall

# $f0 = a random number from 0 to 100
coordinate:
	lw $t0, seed
	mul $t0, $t0, 172
	rem $t0, $t0, 30307
	sw $t0, seed
	rem $t0, $t0, 10000
	mtc1 $t0, $f0
	cvt.s.w $f0, $f0
	lwc1 $f1, hundred
	div.s $f0, $f0, $f1
	jr $ra

# $f0 = the square of the distance from ($f12, $f13) to ($f14, $f15)
distance:
	sub.s $f4, $f12, $f14
	sub.s $f5, $f13, $f15
	mul.s $f4, $f4, $f4
	mul.s $f5, $f5, $f5
	add.s $f0, $f4, $f5
	jr $ra

# Prints $f12, and then the string at $a1.
printHundredths:
	lwc1 $f4, hundred
	mul.s $f4, $f12, $f4
	trunc.w.s $f4, $f4
	mfc1 $a0, $f4
	li $v0, 1
	syscall
	move $a0, $a1
	li $v0, 4
	syscall
	jr $ra
