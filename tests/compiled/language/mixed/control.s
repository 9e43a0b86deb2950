	.file	1 "control.c"
	.section .mdebug.abi32
	.previous
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.module	arch=mips32r2
	.text
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	interpret
	.type	interpret, @function
interpret:
	.frame	$fp,64,$31		# vars= 40, regs= 2/0, args= 16, gp= 0
	.mask	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-64
	sw	$31,60($sp)
	sw	$fp,56($sp)
	move	$fp,$sp
	sw	$4,64($fp)
	sw	$0,20($fp)
	sw	$0,24($fp)
	sw	$0,28($fp)
	sw	$0,32($fp)
	sw	$0,36($fp)
	sw	$0,40($fp)
	sw	$0,44($fp)
	sw	$0,48($fp)
	sw	$0,16($fp)
$L13:
	lw	$2,64($fp)
	lb	$2,0($2)
	addiu	$2,$2,-97
	sltu	$3,$2,8
	beq	$3,$0,$L2
	nop

	sll	$3,$2,2
	lui	$2,%hi($L4)
	addiu	$2,$2,%lo($L4)
	addu	$2,$3,$2
	lw	$2,0($2)
	jr	$2
	nop

	.rdata
	.align	2
	.align	2
$L4:
	.word	$L10
	.word	$L9
	.word	$L8
	.word	$L7
	.word	$L6
	.word	$L5
	.word	$L2
	.word	$L3
	.text
$L10:
	lw	$2,16($fp)
	addiu	$2,$2,1
	sw	$2,16($fp)
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	li	$3,7			# 0x7
	sw	$3,4($2)
	b	$L11
	nop

$L9:
	lw	$2,16($fp)
	addiu	$2,$2,-1
	sw	$2,16($fp)
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lw	$3,4($2)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	lw	$2,4($2)
	addu	$3,$3,$2
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	sw	$3,4($2)
	b	$L11
	nop

$L8:
	lw	$2,16($fp)
	addiu	$2,$2,-1
	sw	$2,16($fp)
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lw	$3,4($2)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	lw	$2,4($2)
	mul	$3,$3,$2
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	sw	$3,4($2)
	b	$L11
	nop

$L7:
	lw	$2,16($fp)
	addiu	$4,$2,1
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lw	$3,4($2)
	sll	$2,$4,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	sw	$3,4($2)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sw	$2,16($fp)
	b	$L11
	nop

$L6:
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lw	$2,4($2)
	move	$4,$2
	jal	hide
	nop

	addiu	$3,$2,-3
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	sw	$3,4($2)
$L5:
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lw	$2,4($2)
	subu	$3,$0,$2
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	sw	$3,4($2)
	b	$L11
	nop

$L3:
	lw	$2,16($fp)
	addiu	$2,$2,-1
	sw	$2,16($fp)
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lw	$3,4($2)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	lw	$2,4($2)
	teq	$2,$0,7
	div	$0,$3,$2
	mfhi	$2
	move	$3,$2
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$4,$fp,16
	addu	$2,$4,$2
	sw	$3,4($2)
	b	$L11
	nop

$L2:
	lw	$2,16($fp)
	sll	$2,$2,2
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lw	$2,4($2)
	b	$L14
	nop

$L11:
	lw	$2,64($fp)
	addiu	$2,$2,1
	sw	$2,64($fp)
	b	$L13
	nop

$L14:
	move	$sp,$fp
	lw	$31,60($sp)
	lw	$fp,56($sp)
	addiu	$sp,$sp,64
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	interpret
	.size	interpret, .-interpret
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	threaded
	.type	threaded, @function
threaded:
	.frame	$fp,16,$31		# vars= 8, regs= 1/0, args= 0, gp= 0
	.mask	0x40000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-16
	sw	$fp,12($sp)
	move	$fp,$sp
	sw	$4,16($fp)
	li	$2,1			# 0x1
	sw	$2,0($fp)
	lw	$2,16($fp)
	addiu	$3,$2,1
	sw	$3,16($fp)
	lb	$2,0($2)
	addiu	$3,$2,-48
	lui	$2,%hi(steps.0)
	sll	$3,$3,2
	addiu	$2,$2,%lo(steps.0)
	addu	$2,$3,$2
	lw	$2,0($2)
	b	$L16
	nop

$L17:
	lw	$2,0($fp)
	sll	$2,$2,1
	sw	$2,0($fp)
	lw	$2,16($fp)
	addiu	$3,$2,1
	sw	$3,16($fp)
	lb	$2,0($2)
	addiu	$3,$2,-48
	lui	$2,%hi(steps.0)
	sll	$3,$3,2
	addiu	$2,$2,%lo(steps.0)
	addu	$2,$3,$2
	lw	$2,0($2)
	nop
$L16:
	jr	$2
	nop

$L18:
	lw	$2,0($fp)
	addiu	$2,$2,3
	sw	$2,0($fp)
	lw	$2,16($fp)
	addiu	$3,$2,1
	sw	$3,16($fp)
	lb	$2,0($2)
	addiu	$3,$2,-48
	lui	$2,%hi(steps.0)
	sll	$3,$3,2
	addiu	$2,$2,%lo(steps.0)
	addu	$2,$3,$2
	lw	$2,0($2)
	b	$L16
	nop

$L19:
	lw	$2,0($fp)
	move	$sp,$fp
	lw	$fp,12($sp)
	addiu	$sp,$sp,16
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	threaded
	.size	threaded, .-threaded
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	add
	.type	add, @function
add:
	.frame	$fp,8,$31		# vars= 0, regs= 1/0, args= 0, gp= 0
	.mask	0x40000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-8
	sw	$fp,4($sp)
	move	$fp,$sp
	sw	$4,8($fp)
	sw	$5,12($fp)
	lw	$3,8($fp)
	lw	$2,12($fp)
	addu	$2,$3,$2
	move	$sp,$fp
	lw	$fp,4($sp)
	addiu	$sp,$sp,8
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	add
	.size	add, .-add
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	sub
	.type	sub, @function
sub:
	.frame	$fp,8,$31		# vars= 0, regs= 1/0, args= 0, gp= 0
	.mask	0x40000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-8
	sw	$fp,4($sp)
	move	$fp,$sp
	sw	$4,8($fp)
	sw	$5,12($fp)
	lw	$3,8($fp)
	lw	$2,12($fp)
	subu	$2,$3,$2
	move	$sp,$fp
	lw	$fp,4($sp)
	addiu	$sp,$sp,8
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	sub
	.size	sub, .-sub
	.align	2
	.globl	ext
	.set	nomips16
	.set	nomicromips
	.ent	ext
	.type	ext, @function
ext:
	.frame	$fp,8,$31		# vars= 0, regs= 1/0, args= 0, gp= 0
	.mask	0x40000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-8
	sw	$fp,4($sp)
	move	$fp,$sp
	sw	$4,8($fp)
	sw	$5,12($fp)
	lw	$2,8($fp)
	lw	$4,12($fp)
	lw	$3,12($fp)
	slt	$4,$4,$2
	movz	$2,$3,$4
	move	$sp,$fp
	lw	$fp,4($sp)
	addiu	$sp,$sp,8
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	ext
	.size	ext, .-ext
	.globl	operations
	.data
	.align	2
	.type	operations, @object
	.size	operations, 12
operations:
	.word	add
	.word	sub
	.word	ext
	.text
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	apply
	.type	apply, @function
apply:
	.frame	$fp,24,$31		# vars= 0, regs= 2/0, args= 16, gp= 0
	.mask	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-24
	sw	$31,20($sp)
	sw	$fp,16($sp)
	move	$fp,$sp
	sw	$4,24($fp)
	sw	$5,28($fp)
	lw	$2,24($fp)
	li	$5,5			# 0x5
	lw	$4,28($fp)
	jalr	$2
	nop

	move	$sp,$fp
	lw	$31,20($sp)
	lw	$fp,16($sp)
	addiu	$sp,$sp,24
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	apply
	.size	apply, .-apply
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	is_even
	.type	is_even, @function
is_even:
	.frame	$fp,24,$31		# vars= 0, regs= 2/0, args= 16, gp= 0
	.mask	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-24
	sw	$31,20($sp)
	sw	$fp,16($sp)
	move	$fp,$sp
	sw	$4,24($fp)
	lw	$2,24($fp)
	beq	$2,$0,$L30
	nop

	lw	$2,24($fp)
	addiu	$2,$2,-1
	move	$4,$2
	jal	is_odd
	nop

	b	$L32
	nop

$L30:
	li	$2,1			# 0x1
$L32:
	move	$sp,$fp
	lw	$31,20($sp)
	lw	$fp,16($sp)
	addiu	$sp,$sp,24
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	is_even
	.size	is_even, .-is_even
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	is_odd
	.type	is_odd, @function
is_odd:
	.frame	$fp,24,$31		# vars= 0, regs= 2/0, args= 16, gp= 0
	.mask	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-24
	sw	$31,20($sp)
	sw	$fp,16($sp)
	move	$fp,$sp
	sw	$4,24($fp)
	lw	$2,24($fp)
	beq	$2,$0,$L34
	nop

	lw	$2,24($fp)
	addiu	$2,$2,-1
	move	$4,$2
	jal	is_even
	nop

	b	$L36
	nop

$L34:
	move	$2,$0
$L36:
	move	$sp,$fp
	lw	$31,20($sp)
	lw	$fp,16($sp)
	addiu	$sp,$sp,24
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	is_odd
	.size	is_odd, .-is_odd
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	fibonacci
	.type	fibonacci, @function
fibonacci:
	.frame	$fp,32,$31		# vars= 0, regs= 3/0, args= 16, gp= 0
	.mask	0xc0010000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-32
	sw	$31,28($sp)
	sw	$fp,24($sp)
	sw	$16,20($sp)
	move	$fp,$sp
	sw	$4,32($fp)
	lw	$2,32($fp)
	slt	$2,$2,2
	bne	$2,$0,$L38
	nop

	lw	$2,32($fp)
	addiu	$2,$2,-1
	move	$4,$2
	jal	fibonacci
	nop

	move	$16,$2
	lw	$2,32($fp)
	addiu	$2,$2,-2
	move	$4,$2
	jal	fibonacci
	nop

	addu	$2,$16,$2
	b	$L40
	nop

$L38:
	lw	$2,32($fp)
$L40:
	move	$sp,$fp
	lw	$31,28($sp)
	lw	$fp,24($sp)
	lw	$16,20($sp)
	addiu	$sp,$sp,32
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	fibonacci
	.size	fibonacci, .-fibonacci
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	many
	.type	many, @function
many:
	.frame	$fp,8,$31		# vars= 0, regs= 1/0, args= 0, gp= 0
	.mask	0x40000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-8
	sw	$fp,4($sp)
	move	$fp,$sp
	sw	$4,8($fp)
	sw	$5,12($fp)
	sw	$6,16($fp)
	sw	$7,20($fp)
	lw	$5,8($fp)
	lw	$4,12($fp)
	subu	$5,$5,$4
	lw	$6,16($fp)
	lw	$4,20($fp)
	mul	$4,$6,$4
	addu	$5,$5,$4
	lw	$4,24($fp)
	subu	$4,$5,$4
	lw	$5,36($fp)
	sra	$2,$5,0
	lw	$5,36($fp)
	sra	$3,$5,31
	addu	$3,$4,$2
	lb	$2,40($fp)
	addu	$2,$3,$2
	move	$sp,$fp
	lw	$fp,4($sp)
	addiu	$sp,$sp,8
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	many
	.size	many, .-many
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	variable_frame
	.type	variable_frame, @function
variable_frame:
	.frame	$fp,48,$31		# vars= 16, regs= 3/0, args= 16, gp= 0
	.mask	0xc0010000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-48
	sw	$31,44($sp)
	sw	$fp,40($sp)
	sw	$16,36($sp)
	move	$fp,$sp
	sw	$4,48($fp)
	move	$4,$sp
	move	$16,$4
	lw	$4,48($fp)
	addiu	$5,$4,-1
	sw	$5,20($fp)
	move	$5,$4
	move	$10,$5
	move	$11,$0
	srl	$5,$10,27
	sll	$7,$11,5
	or	$7,$5,$7
	sll	$6,$10,5
	move	$5,$4
	move	$8,$5
	move	$9,$0
	srl	$5,$8,27
	sll	$3,$9,5
	or	$3,$5,$3
	sll	$2,$8,5
	move	$2,$4
	sll	$2,$2,2
	addiu	$2,$2,7
	srl	$2,$2,3
	sll	$2,$2,3
	subu	$sp,$sp,$2
	addiu	$2,$sp,16
	addiu	$2,$2,3
	srl	$2,$2,2
	sll	$2,$2,2
	sw	$2,24($fp)
	sw	$0,16($fp)
	b	$L44
	nop

$L45:
	lw	$2,16($fp)
	mul	$2,$2,$2
	move	$4,$2
	jal	hide
	nop

	move	$4,$2
	lw	$3,24($fp)
	lw	$2,16($fp)
	sll	$2,$2,2
	addu	$2,$3,$2
	sw	$4,0($2)
	lw	$2,16($fp)
	addiu	$2,$2,1
	sw	$2,16($fp)
$L44:
	lw	$3,16($fp)
	lw	$2,48($fp)
	slt	$2,$3,$2
	bne	$2,$0,$L45
	nop

	lw	$2,48($fp)
	addiu	$2,$2,-1
	lw	$3,24($fp)
	sll	$2,$2,2
	addu	$2,$3,$2
	lw	$3,0($2)
	lw	$2,48($fp)
	srl	$4,$2,31
	addu	$2,$4,$2
	sra	$2,$2,1
	lw	$4,24($fp)
	sll	$2,$2,2
	addu	$2,$4,$2
	lw	$2,0($2)
	addu	$2,$3,$2
	move	$sp,$16
	move	$sp,$fp
	lw	$31,44($sp)
	lw	$fp,40($sp)
	lw	$16,36($sp)
	addiu	$sp,$sp,48
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	variable_frame
	.size	variable_frame, .-variable_frame
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	large_frame
	.type	large_frame, @function
large_frame:
	.frame	$fp,70032,$31		# vars= 70000, regs= 3/0, args= 16, gp= 0
	.mask	0xc0010000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-32752
	sw	$31,32748($sp)
	sw	$fp,32744($sp)
	sw	$16,32740($sp)
	li	$3,37280			# 0x91a0
	subu	$sp,$sp,$3
	move	$fp,$sp
	li	$16,65536			# 0x10000
	ori	$2,$16,0x1188
	addiu	$3,$fp,8
	addu	$2,$2,$3
	sw	$4,0($2)
	li	$4,9			# 0x9
	jal	hide
	nop

	seb	$3,$2
	move	$5,$16
	ori	$2,$5,0x1188
	addiu	$4,$fp,8
	addu	$2,$2,$4
	lw	$2,0($2)
	addiu	$4,$fp,16
	addu	$2,$4,$2
	sb	$3,0($2)
	ori	$2,$5,0x1188
	addiu	$3,$fp,8
	addu	$2,$2,$3
	lw	$2,0($2)
	addiu	$3,$fp,16
	addu	$2,$3,$2
	lbu	$2,0($2)
	seb	$2,$2
	li	$8,37280			# 0x91a0
	addu	$sp,$fp,$8
	lw	$31,32748($sp)
	lw	$fp,32744($sp)
	lw	$16,32740($sp)
	addiu	$sp,$sp,32752
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	large_frame
	.size	large_frame, .-large_frame
	.rdata
	.align	2
$LC0:
	.ascii	"adcdbeafh.\000"
	.align	2
$LC1:
	.ascii	"01002\000"
	.align	2
$LC2:
	.ascii	"switch %d %d\000"
	.align	2
$LC3:
	.ascii	"pointer %d\000"
	.align	2
$LC4:
	.ascii	"calls %d %d\000"
	.align	2
$LC5:
	.ascii	"stack %d\000"
	.align	2
$LC6:
	.ascii	"frames %d %d\000"
	.text
	.align	2
	.globl	control
	.set	nomips16
	.set	nomicromips
	.ent	control
	.type	control, @function
control:
	.frame	$fp,96,$31		# vars= 16, regs= 10/0, args= 40, gp= 0
	.mask	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-96
	sw	$31,92($sp)
	sw	$fp,88($sp)
	sw	$23,84($sp)
	sw	$22,80($sp)
	sw	$21,76($sp)
	sw	$20,72($sp)
	sw	$19,68($sp)
	sw	$18,64($sp)
	sw	$17,60($sp)
	sw	$16,56($sp)
	move	$fp,$sp
	lui	$2,%hi($LC0)
	addiu	$4,$2,%lo($LC0)
	jal	interpret
	nop

	move	$20,$2
	move	$4,$0
	jal	hide
	nop

	move	$3,$2
	lui	$2,%hi($LC1)
	addiu	$2,$2,%lo($LC1)
	addu	$2,$3,$2
	move	$4,$2
	jal	threaded
	nop

	move	$6,$2
	move	$5,$20
	lui	$2,%hi($LC2)
	addiu	$4,$2,%lo($LC2)
	jal	print
	nop

	sw	$0,40($fp)
	b	$L50
	nop

$L51:
	lui	$2,%hi(operations)
	lw	$3,40($fp)
	sll	$3,$3,2
	addiu	$2,$2,%lo(operations)
	addu	$2,$3,$2
	lw	$2,0($2)
	li	$5,9			# 0x9
	move	$4,$2
	jal	apply
	nop

	move	$5,$2
	lui	$2,%hi($LC3)
	addiu	$4,$2,%lo($LC3)
	jal	print
	nop

	lw	$2,40($fp)
	addiu	$2,$2,1
	sw	$2,40($fp)
$L50:
	li	$4,3			# 0x3
	jal	hide
	nop

	move	$3,$2
	lw	$2,40($fp)
	slt	$2,$2,$3
	bne	$2,$0,$L51
	nop

	li	$4,101			# 0x65
	jal	hide
	nop

	move	$4,$2
	jal	is_even
	nop

	move	$20,$2
	li	$4,15			# 0xf
	jal	hide
	nop

	move	$4,$2
	jal	fibonacci
	nop

	move	$6,$2
	move	$5,$20
	lui	$2,%hi($LC4)
	addiu	$4,$2,%lo($LC4)
	jal	print
	nop

	li	$4,1			# 0x1
	jal	hide
	nop

	move	$21,$2
	li	$4,2			# 0x2
	jal	hide
	nop

	move	$22,$2
	li	$4,3			# 0x3
	jal	hide
	nop

	move	$23,$2
	li	$4,4			# 0x4
	jal	hide
	nop

	sw	$2,48($fp)
	li	$4,5			# 0x5
	jal	hide
	nop

	move	$20,$2
	li	$4,6			# 0x6
	jal	hide
	nop

	move	$18,$2
	sra	$2,$2,31
	move	$19,$2
	sll	$17,$18,0
	move	$16,$0
	li	$4,7			# 0x7
	jal	hide
	nop

	seb	$2,$2
	sw	$2,32($sp)
	sw	$16,24($sp)
	sw	$17,28($sp)
	sw	$20,16($sp)
	lw	$7,48($fp)
	move	$6,$23
	move	$5,$22
	move	$4,$21
	jal	many
	nop

	move	$5,$2
	lui	$2,%hi($LC5)
	addiu	$4,$2,%lo($LC5)
	jal	print
	nop

	li	$4,11			# 0xb
	jal	hide
	nop

	move	$4,$2
	jal	variable_frame
	nop

	move	$16,$2
	li	$2,65536			# 0x10000
	ori	$4,$2,0x116f
	jal	hide
	nop

	move	$4,$2
	jal	large_frame
	nop

	move	$6,$2
	move	$5,$16
	lui	$2,%hi($LC6)
	addiu	$4,$2,%lo($LC6)
	jal	print
	nop

	nop
	move	$sp,$fp
	lw	$31,92($sp)
	lw	$fp,88($sp)
	lw	$23,84($sp)
	lw	$22,80($sp)
	lw	$21,76($sp)
	lw	$20,72($sp)
	lw	$19,68($sp)
	lw	$18,64($sp)
	lw	$17,60($sp)
	lw	$16,56($sp)
	addiu	$sp,$sp,96
	jr	$31
	nop

	.set	macro
	.set	reorder
	.end	control
	.size	control, .-control
	.rdata
	.align	2
	.type	steps.0, @object
	.size	steps.0, 12
steps.0:
	.word	$L17
	.word	$L18
	.word	$L19
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
