# Pointer chasing on the heap: counts n random keys in a binary search tree, and after
# every 4096 walks the tree and the list of all its nodes.
# A node is 20 bytes: key, count, left, right, next.

	.data
root:	.word	0
head:	.word	0
seed:	.word	2463534

	.text
	.globl	main
main:
	li	$v0, 5
	syscall
	move	$s0, $v0
	move	$s1, $zero		# checksum
main_loop:
	jal	random
	andi	$a0, $v0, 0x1fff
	jal	insert
	addi	$s0, $s0, -1
	andi	$t0, $s0, 0xfff
	bnez	$t0, main_loop

	lw	$a0, root
	jal	height
	addu	$s1, $s1, $v0
	lw	$t0, head
walk:
	beqz	$t0, walked
	lw	$t1, 4($t0)
	addu	$s1, $s1, $t1
	lw	$t0, 16($t0)
	b	walk
walked:
	bgtz	$s0, main_loop

	move	$a0, $s1
	li	$v0, 1
	syscall
	li	$a0, 10
	li	$v0, 11
	syscall
	li	$v0, 10
	syscall

# xorshift
random:
	lw	$v0, seed
	sll	$t0, $v0, 13
	xor	$v0, $v0, $t0
	srl	$t0, $v0, 17
	xor	$v0, $v0, $t0
	sll	$t0, $v0, 5
	xor	$v0, $v0, $t0
	sw	$v0, seed
	jr	$ra

# insert(key)
insert:
	la	$t0, root		# the link to follow
insert_loop:
	lw	$t1, 0($t0)
	beqz	$t1, insert_new
	lw	$t2, 0($t1)
	beq	$a0, $t2, insert_found
	bgt	$a0, $t2, insert_right
	addi	$t0, $t1, 8
	j	insert_loop
insert_right:
	addi	$t0, $t1, 12
	j	insert_loop
insert_found:
	lw	$t2, 4($t1)
	addi	$t2, $t2, 1
	sw	$t2, 4($t1)
	jr	$ra
insert_new:
	move	$t2, $a0
	li	$a0, 20
	li	$v0, 9
	syscall
	sw	$t2, 0($v0)
	li	$t2, 1
	sw	$t2, 4($v0)
	sw	$zero, 8($v0)
	sw	$zero, 12($v0)
	lw	$t2, head
	sw	$t2, 16($v0)
	sw	$v0, head
	sw	$v0, 0($t0)
	jr	$ra

# height(node)
height:
	subu	$sp, $sp, 12
	sw	$ra, 8($sp)
	sw	$s0, 4($sp)
	sw	$s1, 0($sp)
	li	$v0, 0
	beqz	$a0, height_done
	move	$s0, $a0
	lw	$a0, 8($s0)
	jal	height
	move	$s1, $v0
	lw	$a0, 12($s0)
	jal	height
	bge	$v0, $s1, height_add
	move	$v0, $s1
height_add:
	addi	$v0, $v0, 1
height_done:
	lw	$s1, 0($sp)
	lw	$s0, 4($sp)
	lw	$ra, 8($sp)
	addu	$sp, $sp, 12
	jr	$ra
