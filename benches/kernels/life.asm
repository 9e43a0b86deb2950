# Strict calling conventions and a checked getter: n generations of the game of life on a
# 40 x 60 board, a struct of two size bytes and then the cells. Prints the last board.

.data
board_a: .byte 40, 60
         .space 2400
board_b: .byte 40, 60
         .space 2400

.text
.globl main
main:
	li $v0, 5
	syscall
	move $s0, $v0
	la $s1, board_a
	la $s2, board_b
	li $t0, 0
	li $t1, 1
	li $t4, 2400
	seed_loop:
		li $t2, 22695477
		mul $t1, $t1, $t2
		addiu $t1, $t1, 1
		srl $t2, $t1, 31
		add $t3, $s1, $t0
		sb $t2, 2($t3)
		addi $t0, $t0, 1
		blt $t0, $t4, seed_loop
	generation_loop:
		move $a0, $s1
		move $a1, $s2
		jal step
		move $t0, $s1
		move $s1, $s2
		move $s2, $t0
		addi $s0, $s0, -1
		bgtz $s0, generation_loop
	li $t0, 0
	li $t4, 2400
	li $v0, 11
	show_loop:
		add $t3, $s1, $t0
		lbu $a0, 2($t3)
		addi $a0, $a0, 48
		syscall
		addi $t0, $t0, 1
		blt $t0, $t4, show_loop
	li $a0, 10
	syscall
	li $v0, 10
	syscall

# int get_cell(board, row, col): -1 if outside
get_cell:
	bltz $a1, get_cell_invalid
	bltz $a2, get_cell_invalid
	lbu $t0, 0($a0)
	bge $a1, $t0, get_cell_invalid
	lbu $t1, 1($a0)
	bge $a2, $t1, get_cell_invalid
	mul $t2, $a1, $t1
	add $t2, $t2, $a2
	add $t2, $t2, $a0
	lbu $v0, 2($t2)
	j get_cell_done
	get_cell_invalid:
		li $v0, -1
	get_cell_done:
		jr $ra

# int neighbours(board, row, col)
neighbours:
	addi $sp, $sp, -28
	sw $ra, 0($sp)
	sw $s0, 4($sp)
	sw $s1, 8($sp)
	sw $s2, 12($sp)
	sw $s3, 16($sp)
	sw $s4, 20($sp)
	sw $s5, 24($sp)
	move $s0, $a0
	move $s1, $a1
	move $s2, $a2
	li $s5, 0
	li $s3, -1
	neighbours_row:
		li $s4, -1
		neighbours_col:
			or $t0, $s3, $s4
			beqz $t0, neighbours_skip
			move $a0, $s0
			add $a1, $s1, $s3
			add $a2, $s2, $s4
			jal get_cell
			blez $v0, neighbours_skip
			addi $s5, $s5, 1
			neighbours_skip:
			addi $s4, $s4, 1
			li $t0, 1
			ble $s4, $t0, neighbours_col
		addi $s3, $s3, 1
		ble $s3, $t0, neighbours_row
	move $v0, $s5
	lw $ra, 0($sp)
	lw $s0, 4($sp)
	lw $s1, 8($sp)
	lw $s2, 12($sp)
	lw $s3, 16($sp)
	lw $s4, 20($sp)
	lw $s5, 24($sp)
	addi $sp, $sp, 28
	jr $ra

# void step(from, to)
step:
	addi $sp, $sp, -24
	sw $ra, 0($sp)
	sw $s0, 4($sp)
	sw $s1, 8($sp)
	sw $s2, 12($sp)
	sw $s3, 16($sp)
	sw $s4, 20($sp)
	move $s0, $a0
	addi $s1, $a1, 2
	li $s2, 0
	step_row:
		li $s3, 0
		step_col:
			move $a0, $s0
			move $a1, $s2
			move $a2, $s3
			jal neighbours
			move $s4, $v0
			li $v0, 1
			li $t0, 3
			beq $s4, $t0, step_write
			li $v0, 0
			li $t0, 2
			bne $s4, $t0, step_write
			move $a0, $s0
			move $a1, $s2
			move $a2, $s3
			jal get_cell
			step_write:
			sb $v0, 0($s1)
			addi $s1, $s1, 1
			addi $s3, $s3, 1
			lbu $t0, 1($s0)
			blt $s3, $t0, step_col
		addi $s2, $s2, 1
		lbu $t0, 0($s0)
		blt $s2, $t0, step_row
	lw $ra, 0($sp)
	lw $s0, 4($sp)
	lw $s1, 8($sp)
	lw $s2, 12($sp)
	lw $s3, 16($sp)
	lw $s4, 20($sp)
	addi $sp, $sp, 24
	jr $ra
