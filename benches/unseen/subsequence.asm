# What a Decaf compiler emits before it has a register allocator, with a frame slot for every
# temporary, pushed arguments and checked subscripts: finds the longest rising subsequence of
# n arrays of 100 words.

	.data
_bounds: .asciiz "Array subscript out of bounds\n"

	.text
	.globl main
main:
	subu $sp, $sp, 8
	sw $fp, 8($sp)
	sw $ra, 4($sp)
	addiu $fp, $sp, 8
	subu $sp, $sp, 144
	jal _ReadInteger
	move $t2, $v0
	sw $t2, -8($fp)
	lw $t2, -8($fp)
	sw $t2, -12($fp)
	li $t2, 100
	sw $t2, -16($fp)
	subu $sp, $sp, 4
	lw $t0, -16($fp)
	sw $t0, 4($sp)
	jal _NewArray
	move $t2, $v0
	sw $t2, -20($fp)
	add $sp, $sp, 4
	lw $t2, -20($fp)
	sw $t2, -24($fp)
	li $t2, 100
	sw $t2, -28($fp)
	subu $sp, $sp, 4
	lw $t0, -28($fp)
	sw $t0, 4($sp)
	jal _NewArray
	move $t2, $v0
	sw $t2, -32($fp)
	add $sp, $sp, 4
	lw $t2, -32($fp)
	sw $t2, -36($fp)
	li $t2, 1
	sw $t2, -40($fp)
	lw $t2, -40($fp)
	sw $t2, -44($fp)
	li $t2, 0
	sw $t2, -48($fp)
	lw $t2, -48($fp)
	sw $t2, -52($fp)
_L0:
	li $t2, 0
	sw $t2, -56($fp)
	lw $t0, -56($fp)
	lw $t1, -12($fp)
	slt $t2, $t0, $t1
	sw $t2, -60($fp)
	lw $t0, -60($fp)
	beqz $t0, _L1
	li $t2, 0
	sw $t2, -64($fp)
	lw $t2, -64($fp)
	sw $t2, -68($fp)
_L2:
	li $t2, 100
	sw $t2, -72($fp)
	lw $t0, -68($fp)
	lw $t1, -72($fp)
	slt $t2, $t0, $t1
	sw $t2, -76($fp)
	lw $t0, -76($fp)
	beqz $t0, _L3
	li $t2, 170
	sw $t2, -80($fp)
	lw $t0, -44($fp)
	lw $t1, -80($fp)
	mul $t2, $t0, $t1
	sw $t2, -84($fp)
	li $t2, 30323
	sw $t2, -88($fp)
	lw $t0, -84($fp)
	lw $t1, -88($fp)
	rem $t2, $t0, $t1
	sw $t2, -92($fp)
	lw $t2, -92($fp)
	sw $t2, -44($fp)
	li $t2, 0
	sw $t2, -96($fp)
	lw $t0, -68($fp)
	lw $t1, -96($fp)
	slt $t2, $t0, $t1
	sw $t2, -100($fp)
	lw $t0, -24($fp)
	lw $t2, -4($t0)
	sw $t2, -104($fp)
	lw $t0, -68($fp)
	lw $t1, -104($fp)
	slt $t2, $t0, $t1
	sw $t2, -108($fp)
	lw $t0, -100($fp)
	lw $t1, -108($fp)
	slt $t2, $t0, $t1
	sw $t2, -112($fp)
	lw $t0, -112($fp)
	beqz $t0, _OutOfBounds
	li $t2, 4
	sw $t2, -116($fp)
	lw $t0, -68($fp)
	lw $t1, -116($fp)
	mul $t2, $t0, $t1
	sw $t2, -120($fp)
	lw $t0, -24($fp)
	lw $t1, -120($fp)
	add $t2, $t0, $t1
	sw $t2, -124($fp)
	lw $t0, -44($fp)
	lw $t2, -124($fp)
	sw $t0, 0($t2)
	li $t2, 1
	sw $t2, -128($fp)
	lw $t0, -68($fp)
	lw $t1, -128($fp)
	add $t2, $t0, $t1
	sw $t2, -132($fp)
	lw $t2, -132($fp)
	sw $t2, -68($fp)
	b _L2
_L3:
	subu $sp, $sp, 4
	lw $t0, -36($fp)
	sw $t0, 4($sp)
	subu $sp, $sp, 4
	lw $t0, -24($fp)
	sw $t0, 4($sp)
	jal _longest
	move $t2, $v0
	sw $t2, -136($fp)
	add $sp, $sp, 8
	lw $t0, -52($fp)
	lw $t1, -136($fp)
	add $t2, $t0, $t1
	sw $t2, -140($fp)
	lw $t2, -140($fp)
	sw $t2, -52($fp)
	li $t2, 1
	sw $t2, -144($fp)
	lw $t0, -12($fp)
	lw $t1, -144($fp)
	sub $t2, $t0, $t1
	sw $t2, -148($fp)
	lw $t2, -148($fp)
	sw $t2, -12($fp)
	b _L0
_L1:
	subu $sp, $sp, 4
	lw $t0, -52($fp)
	sw $t0, 4($sp)
	jal _PrintLine
	add $sp, $sp, 4
	jal _Halt

_max:
	subu $sp, $sp, 8
	sw $fp, 8($sp)
	sw $ra, 4($sp)
	addiu $fp, $sp, 8
	subu $sp, $sp, 4
	lw $t0, 8($fp)
	lw $t1, 4($fp)
	slt $t2, $t0, $t1
	sw $t2, -8($fp)
	lw $t0, -8($fp)
	beqz $t0, _L4
	lw $t2, 4($fp)
	move $v0, $t2
	move $sp, $fp
	lw $ra, -4($fp)
	lw $fp, 0($fp)
	jr $ra
_L4:
	lw $t2, 8($fp)
	move $v0, $t2
	move $sp, $fp
	lw $ra, -4($fp)
	lw $fp, 0($fp)
	jr $ra

_longest:
	subu $sp, $sp, 8
	sw $fp, 8($sp)
	sw $ra, 4($sp)
	addiu $fp, $sp, 8
	subu $sp, $sp, 232
	li $t2, 0
	sw $t2, -8($fp)
	lw $t2, -8($fp)
	sw $t2, -12($fp)
	li $t2, 0
	sw $t2, -16($fp)
	lw $t2, -16($fp)
	sw $t2, -20($fp)
_L5:
	lw $t0, 4($fp)
	lw $t2, -4($t0)
	sw $t2, -24($fp)
	lw $t0, -20($fp)
	lw $t1, -24($fp)
	slt $t2, $t0, $t1
	sw $t2, -28($fp)
	lw $t0, -28($fp)
	beqz $t0, _L6
	li $t2, 0
	sw $t2, -32($fp)
	lw $t0, -20($fp)
	lw $t1, -32($fp)
	slt $t2, $t0, $t1
	sw $t2, -36($fp)
	lw $t0, 4($fp)
	lw $t2, -4($t0)
	sw $t2, -40($fp)
	lw $t0, -20($fp)
	lw $t1, -40($fp)
	slt $t2, $t0, $t1
	sw $t2, -44($fp)
	lw $t0, -36($fp)
	lw $t1, -44($fp)
	slt $t2, $t0, $t1
	sw $t2, -48($fp)
	lw $t0, -48($fp)
	beqz $t0, _OutOfBounds
	li $t2, 4
	sw $t2, -52($fp)
	lw $t0, -20($fp)
	lw $t1, -52($fp)
	mul $t2, $t0, $t1
	sw $t2, -56($fp)
	lw $t0, 4($fp)
	lw $t1, -56($fp)
	add $t2, $t0, $t1
	sw $t2, -60($fp)
	lw $t0, -60($fp)
	lw $t2, 0($t0)
	sw $t2, -64($fp)
	lw $t2, -64($fp)
	sw $t2, -68($fp)
	li $t2, 0
	sw $t2, -72($fp)
	lw $t2, -72($fp)
	sw $t2, -76($fp)
	li $t2, 0
	sw $t2, -80($fp)
	lw $t2, -80($fp)
	sw $t2, -84($fp)
_L7:
	lw $t0, -84($fp)
	lw $t1, -20($fp)
	slt $t2, $t0, $t1
	sw $t2, -88($fp)
	lw $t0, -88($fp)
	beqz $t0, _L8
	li $t2, 0
	sw $t2, -92($fp)
	lw $t0, -84($fp)
	lw $t1, -92($fp)
	slt $t2, $t0, $t1
	sw $t2, -96($fp)
	lw $t0, 4($fp)
	lw $t2, -4($t0)
	sw $t2, -100($fp)
	lw $t0, -84($fp)
	lw $t1, -100($fp)
	slt $t2, $t0, $t1
	sw $t2, -104($fp)
	lw $t0, -96($fp)
	lw $t1, -104($fp)
	slt $t2, $t0, $t1
	sw $t2, -108($fp)
	lw $t0, -108($fp)
	beqz $t0, _OutOfBounds
	li $t2, 4
	sw $t2, -112($fp)
	lw $t0, -84($fp)
	lw $t1, -112($fp)
	mul $t2, $t0, $t1
	sw $t2, -116($fp)
	lw $t0, 4($fp)
	lw $t1, -116($fp)
	add $t2, $t0, $t1
	sw $t2, -120($fp)
	lw $t0, -120($fp)
	lw $t2, 0($t0)
	sw $t2, -124($fp)
	lw $t0, -124($fp)
	lw $t1, -68($fp)
	slt $t2, $t0, $t1
	sw $t2, -128($fp)
	lw $t0, -128($fp)
	beqz $t0, _L9
	li $t2, 0
	sw $t2, -132($fp)
	lw $t0, -84($fp)
	lw $t1, -132($fp)
	slt $t2, $t0, $t1
	sw $t2, -136($fp)
	lw $t0, 8($fp)
	lw $t2, -4($t0)
	sw $t2, -140($fp)
	lw $t0, -84($fp)
	lw $t1, -140($fp)
	slt $t2, $t0, $t1
	sw $t2, -144($fp)
	lw $t0, -136($fp)
	lw $t1, -144($fp)
	slt $t2, $t0, $t1
	sw $t2, -148($fp)
	lw $t0, -148($fp)
	beqz $t0, _OutOfBounds
	li $t2, 4
	sw $t2, -152($fp)
	lw $t0, -84($fp)
	lw $t1, -152($fp)
	mul $t2, $t0, $t1
	sw $t2, -156($fp)
	lw $t0, 8($fp)
	lw $t1, -156($fp)
	add $t2, $t0, $t1
	sw $t2, -160($fp)
	lw $t0, -160($fp)
	lw $t2, 0($t0)
	sw $t2, -164($fp)
	subu $sp, $sp, 4
	lw $t0, -164($fp)
	sw $t0, 4($sp)
	subu $sp, $sp, 4
	lw $t0, -76($fp)
	sw $t0, 4($sp)
	jal _max
	move $t2, $v0
	sw $t2, -168($fp)
	add $sp, $sp, 8
	lw $t2, -168($fp)
	sw $t2, -76($fp)
_L9:
	li $t2, 1
	sw $t2, -172($fp)
	lw $t0, -84($fp)
	lw $t1, -172($fp)
	add $t2, $t0, $t1
	sw $t2, -176($fp)
	lw $t2, -176($fp)
	sw $t2, -84($fp)
	b _L7
_L8:
	li $t2, 0
	sw $t2, -180($fp)
	lw $t0, -20($fp)
	lw $t1, -180($fp)
	slt $t2, $t0, $t1
	sw $t2, -184($fp)
	lw $t0, 8($fp)
	lw $t2, -4($t0)
	sw $t2, -188($fp)
	lw $t0, -20($fp)
	lw $t1, -188($fp)
	slt $t2, $t0, $t1
	sw $t2, -192($fp)
	lw $t0, -184($fp)
	lw $t1, -192($fp)
	slt $t2, $t0, $t1
	sw $t2, -196($fp)
	lw $t0, -196($fp)
	beqz $t0, _OutOfBounds
	li $t2, 4
	sw $t2, -200($fp)
	lw $t0, -20($fp)
	lw $t1, -200($fp)
	mul $t2, $t0, $t1
	sw $t2, -204($fp)
	lw $t0, 8($fp)
	lw $t1, -204($fp)
	add $t2, $t0, $t1
	sw $t2, -208($fp)
	li $t2, 1
	sw $t2, -212($fp)
	lw $t0, -76($fp)
	lw $t1, -212($fp)
	add $t2, $t0, $t1
	sw $t2, -216($fp)
	lw $t0, -216($fp)
	lw $t2, -208($fp)
	sw $t0, 0($t2)
	li $t2, 1
	sw $t2, -220($fp)
	lw $t0, -76($fp)
	lw $t1, -220($fp)
	add $t2, $t0, $t1
	sw $t2, -224($fp)
	subu $sp, $sp, 4
	lw $t0, -224($fp)
	sw $t0, 4($sp)
	subu $sp, $sp, 4
	lw $t0, -12($fp)
	sw $t0, 4($sp)
	jal _max
	move $t2, $v0
	sw $t2, -228($fp)
	add $sp, $sp, 8
	lw $t2, -228($fp)
	sw $t2, -12($fp)
	li $t2, 1
	sw $t2, -232($fp)
	lw $t0, -20($fp)
	lw $t1, -232($fp)
	add $t2, $t0, $t1
	sw $t2, -236($fp)
	lw $t2, -236($fp)
	sw $t2, -20($fp)
	b _L5
_L6:
	lw $t2, -12($fp)
	move $v0, $t2
	move $sp, $fp
	lw $ra, -4($fp)
	lw $fp, 0($fp)
	jr $ra

_ReadInteger:
	li $v0, 5
	syscall
	jr $ra

_NewArray:
	lw $t0, 4($sp)
	addi $a0, $t0, 1
	sll $a0, $a0, 2
	li $v0, 9
	syscall
	sw $t0, 0($v0)
	addi $v0, $v0, 4
	jr $ra

_PrintLine:
	lw $a0, 4($sp)
	li $v0, 1
	syscall
	li $a0, 10
	li $v0, 11
	syscall
	jr $ra

_OutOfBounds:
	la $a0, _bounds
	li $v0, 4
	syscall
_Halt:
	li $v0, 10
	syscall
