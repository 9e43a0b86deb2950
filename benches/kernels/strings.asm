# Byte strings and small leaf helpers: n times, enciphers a text, reverses it, and counts its
# vowels and the places where a pattern occurs.

.data
text:    .ascii  "It was a bright morning, and the 12 students of Room 204 had until noon to "
         .ascii  "make their programs work. One had forgotten to save $ra; another had loaded "
         .asciiz "a word from an odd address. The rest were waiting for the simulator."
vowels:  .asciiz "aeiouAEIOU"
pattern: .asciiz "eht"
buffer:  .space 256

.text
.globl main
main:
	li $v0, 5
	syscall
	move $s0, $v0
	li $s1, 0		# checksum
	li $s2, 0		# shift
main_loop:
	la $a0, buffer
	la $a1, text
	move $a2, $s2
	jal encipher
	la $a0, buffer
	jal reverse
	la $a0, buffer
	jal count_vowels
	add $s1, $s1, $v0
	la $a0, buffer
	la $a1, pattern
	jal count_matches
	add $s1, $s1, $v0
	addi $s2, $s2, 1
	blt $s2, 26, same_cycle
	li $s2, 0
same_cycle:
	addi $s0, $s0, -1
	bgtz $s0, main_loop

	la $a0, buffer
	li $v0, 4
	syscall
	move $a0, $s1
	li $v0, 1
	syscall
	li $a0, 10
	li $v0, 11
	syscall
	li $v0, 10
	syscall

# strlen(s)
strlen:
	li $v0, 0
strlen_loop:
	lb $t0, 0($a0)
	beqz $t0, strlen_done
	addi $a0, $a0, 1
	addi $v0, $v0, 1
	j strlen_loop
strlen_done:
	jr $ra

# rotate(c, shift): moves a letter along the alphabet
rotate:
	move $v0, $a0
	blt $a0, 'A', rotate_done
	li $t0, 'Z'
	ble $a0, $t0, rotate_letter
	blt $a0, 'a', rotate_done
	li $t0, 'z'
	bgt $a0, $t0, rotate_done
rotate_letter:
	add $v0, $a0, $a1
	ble $v0, $t0, rotate_done
	addi $v0, $v0, -26
rotate_done:
	jr $ra

# index_of(s, c): -1 if absent
index_of:
	li $v0, 0
index_loop:
	add $t0, $a0, $v0
	lbu $t1, 0($t0)
	beq $t1, $a1, index_done
	addi $v0, $v0, 1
	bnez $t1, index_loop
	li $v0, -1
index_done:
	jr $ra

# encipher(to, from, shift)
encipher:
	addi $sp, $sp, -16
	sw $ra, 0($sp)
	sw $s0, 4($sp)
	sw $s1, 8($sp)
	sw $s2, 12($sp)
	move $s0, $a0
	move $s1, $a1
	move $s2, $a2
encipher_loop:
	lbu $a0, 0($s1)
	move $a1, $s2
	jal rotate
	sb $v0, 0($s0)
	addi $s0, $s0, 1
	addi $s1, $s1, 1
	bnez $v0, encipher_loop
	lw $ra, 0($sp)
	lw $s0, 4($sp)
	lw $s1, 8($sp)
	lw $s2, 12($sp)
	addi $sp, $sp, 16
	jr $ra

# reverse(s)
reverse:
	addi $sp, $sp, -8
	sw $ra, 0($sp)
	sw $a0, 4($sp)
	jal strlen
	lw $t0, 4($sp)
	add $t1, $t0, $v0
	addi $t1, $t1, -1
reverse_loop:
	bge $t0, $t1, reverse_done
	lb $t2, 0($t0)
	lb $t3, 0($t1)
	sb $t3, 0($t0)
	sb $t2, 0($t1)
	addi $t0, $t0, 1
	addi $t1, $t1, -1
	j reverse_loop
reverse_done:
	lw $ra, 0($sp)
	addi $sp, $sp, 8
	jr $ra

# count_vowels(s)
count_vowels:
	addi $sp, $sp, -12
	sw $ra, 0($sp)
	sw $s0, 4($sp)
	sw $s1, 8($sp)
	move $s0, $a0
	li $s1, 0
vowels_loop:
	lbu $a1, 0($s0)
	beqz $a1, vowels_done
	la $a0, vowels
	jal index_of
	addi $s0, $s0, 1
	bltz $v0, vowels_loop
	addi $s1, $s1, 1
	j vowels_loop
vowels_done:
	move $v0, $s1
	lw $ra, 0($sp)
	lw $s0, 4($sp)
	lw $s1, 8($sp)
	addi $sp, $sp, 12
	jr $ra

# count_matches(s, pattern)
count_matches:
	li $v0, 0
match_start:
	lbu $t0, 0($a0)
	beqz $t0, match_done
	move $t1, $a0
	move $t2, $a1
	addi $a0, $a0, 1
match_next:
	lbu $t4, 0($t2)
	beqz $t4, match_found
	lbu $t3, 0($t1)
	bne $t3, $t4, match_start
	addi $t1, $t1, 1
	addi $t2, $t2, 1
	j match_next
match_found:
	addi $v0, $v0, 1
	j match_start
match_done:
	jr $ra
