# In the manner of gcc -O0, with numbered registers and every variable in the $fp frame:
# n breadth-first searches of a random graph of 2048 nodes with four edges each.

	.data
edges:	.space	32768
depth:	.space	8192
queue:	.space	8192
tail:	.word	0

	.text
	.globl	main
main:
	addiu	$sp,$sp,-40
	sw	$31,36($sp)
	sw	$fp,32($sp)
	move	$fp,$sp
	li	$2,5
	syscall
	sw	$2,28($fp)
	li	$2,7
	sw	$2,20($fp)
	sw	$0,24($fp)
	sw	$0,16($fp)
	b	L2
	nop
L3:
	lw	$3,20($fp)
	li	$2,1664525
	mul	$2,$3,$2
	addiu	$2,$2,12345
	sw	$2,20($fp)
	lw	$2,20($fp)
	srl	$4,$2,21
	lw	$2,16($fp)
	sll	$3,$2,2
	la	$2,edges
	addu	$2,$3,$2
	sw	$4,0($2)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sw	$2,16($fp)
L2:
	lw	$2,16($fp)
	slti	$2,$2,8192
	bne	$2,$0,L3
	nop
	sw	$0,16($fp)
	b	L4
	nop
L5:
	lw	$2,16($fp)
	andi	$2,$2,0x7ff
	move	$4,$2
	jal	search
	nop
	move	$3,$2
	lw	$2,24($fp)
	addu	$2,$2,$3
	sw	$2,24($fp)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sw	$2,16($fp)
L4:
	lw	$3,16($fp)
	lw	$2,28($fp)
	slt	$2,$3,$2
	bne	$2,$0,L5
	nop
	lw	$4,24($fp)
	li	$2,1
	syscall
	li	$4,10
	li	$2,11
	syscall
	li	$2,10
	syscall

visit:
	addiu	$sp,$sp,-8
	sw	$fp,4($sp)
	move	$fp,$sp
	sw	$4,8($fp)
	sw	$5,12($fp)
	lw	$2,8($fp)
	sll	$3,$2,2
	la	$2,depth
	addu	$2,$3,$2
	lw	$3,12($fp)
	sw	$3,0($2)
	lw	$2,tail
	addiu	$4,$2,1
	sw	$4,tail
	sll	$3,$2,2
	la	$2,queue
	addu	$2,$3,$2
	lw	$3,8($fp)
	sw	$3,0($2)
	move	$sp,$fp
	lw	$fp,4($sp)
	addiu	$sp,$sp,8
	jr	$31
	nop

search:
	addiu	$sp,$sp,-48
	sw	$31,44($sp)
	sw	$fp,40($sp)
	move	$fp,$sp
	sw	$4,48($fp)
	sw	$0,16($fp)
	b	L8
	nop
L9:
	lw	$2,16($fp)
	sll	$3,$2,2
	la	$2,depth
	addu	$2,$3,$2
	li	$3,-1
	sw	$3,0($2)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sw	$2,16($fp)
L8:
	lw	$2,16($fp)
	slti	$2,$2,2048
	bne	$2,$0,L9
	nop
	sw	$0,tail
	move	$5,$0
	lw	$4,48($fp)
	jal	visit
	nop
	sw	$0,24($fp)
	sw	$0,20($fp)
	b	L10
	nop
L14:
	lw	$2,20($fp)
	sll	$3,$2,2
	la	$2,queue
	addu	$2,$3,$2
	lw	$2,0($2)
	sw	$2,28($fp)
	lw	$2,28($fp)
	sll	$3,$2,2
	la	$2,depth
	addu	$2,$3,$2
	lw	$2,0($2)
	sw	$2,32($fp)
	lw	$3,24($fp)
	lw	$2,32($fp)
	addu	$2,$3,$2
	sw	$2,24($fp)
	sw	$0,16($fp)
	b	L11
	nop
L13:
	lw	$2,28($fp)
	sll	$3,$2,2
	lw	$2,16($fp)
	addu	$2,$3,$2
	sll	$3,$2,2
	la	$2,edges
	addu	$2,$3,$2
	lw	$2,0($2)
	sw	$2,36($fp)
	lw	$2,36($fp)
	sll	$3,$2,2
	la	$2,depth
	addu	$2,$3,$2
	lw	$2,0($2)
	bgez	$2,L12
	nop
	lw	$2,32($fp)
	addiu	$2,$2,1
	move	$5,$2
	lw	$4,36($fp)
	jal	visit
	nop
L12:
	lw	$2,16($fp)
	addiu	$2,$2,1
	sw	$2,16($fp)
L11:
	lw	$2,16($fp)
	slti	$2,$2,4
	bne	$2,$0,L13
	nop
	lw	$2,20($fp)
	addiu	$2,$2,1
	sw	$2,20($fp)
L10:
	lw	$2,tail
	lw	$3,20($fp)
	slt	$2,$3,$2
	bne	$2,$0,L14
	nop
	lw	$2,24($fp)
	move	$sp,$fp
	lw	$31,44($sp)
	lw	$fp,40($sp)
	addiu	$sp,$sp,48
	jr	$31
	nop
