	.file	1 "control.c"
	.section .mdebug.abi32
	.previous
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.module	arch=mips32r2
	.abicalls
	.text
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	threaded
	.type	threaded, @function
threaded:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	lb	$3,0($4)
	addiu	$5,$4,2
	lw	$4,%got(steps.0)($28)
	addiu	$3,$3,-48
	addiu	$4,$4,%lo(steps.0)
	sll	$3,$3,2
	addu	$3,$4,$3
	lw	$3,0($3)
	jr	$3
	li	$2,1			# 0x1

$L6:
	jr	$31
	nop

$L4:
	lb	$3,-1($5)
	addiu	$2,$2,3
	addiu	$3,$3,-48
	sll	$3,$3,2
	addu	$3,$4,$3
	lw	$3,0($3)
	jr	$3
	addiu	$5,$5,1

$L3:
	lb	$3,-1($5)
	sll	$2,$2,1
	addiu	$3,$3,-48
	sll	$3,$3,2
	addu	$3,$4,$3
	lw	$3,0($3)
	jr	$3
	addiu	$5,$5,1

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
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	jr	$31
	addu	$2,$4,$5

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
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	jr	$31
	subu	$2,$4,$5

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
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	move	$2,$4
	slt	$3,$5,$4
	jr	$31
	movz	$2,$5,$3

	.set	macro
	.set	reorder
	.end	ext
	.size	ext, .-ext
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	is_odd
	.type	is_odd, @function
is_odd:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	bne	$4,$0,$L17
	move	$2,$0

	jr	$31
	nop

$L17:
	lw	$25,%got(is_even)($28)
	addiu	$25,$25,%lo(is_even)
	.reloc	1f,R_MIPS_JALR,is_even
1:	jr	$25
	addiu	$4,$4,-1

	.set	macro
	.set	reorder
	.end	is_odd
	.size	is_odd, .-is_odd
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	is_even
	.type	is_even, @function
is_even:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	bne	$4,$0,$L22
	li	$2,1			# 0x1

	jr	$31
	nop

$L22:
	lw	$25,%got(is_odd)($28)
	addiu	$25,$25,%lo(is_odd)
	.reloc	1f,R_MIPS_JALR,is_odd
1:	jr	$25
	addiu	$4,$4,-1

	.set	macro
	.set	reorder
	.end	is_even
	.size	is_even, .-is_even
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	many
	.type	many, @function
many:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	mul	$2,$6,$7
	subu	$4,$4,$5
	addu	$6,$2,$4
	lw	$2,16($sp)
	subu	$6,$6,$2
	lw	$2,28($sp)
	addu	$6,$6,$2
	lb	$2,32($sp)
	jr	$31
	addu	$2,$6,$2

	.set	macro
	.set	reorder
	.end	many
	.size	many, .-many
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	large_frame
	.type	large_frame, @function
large_frame:
	.frame	$sp,70032,$31		# vars= 70000, regs= 2/0, args= 16, gp= 8
	.mask	0x80010000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-32752
	lw	$25,%call16(hide)($28)
	li	$3,37280			# 0x91a0
	sw	$16,32744($sp)
	move	$16,$4
	sw	$31,32748($sp)
	subu	$sp,$sp,$3
	.cprestore	16
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,9			# 0x9

	addiu	$3,$sp,24
	li	$8,37280			# 0x91a0
	addu	$4,$3,$16
	seb	$2,$2
	sb	$2,0($4)
	lbu	$2,0($4)
	addu	$sp,$sp,$8
	lw	$31,32748($sp)
	seb	$2,$2
	lw	$16,32744($sp)
	jr	$31
	addiu	$sp,$sp,32752

	.set	macro
	.set	reorder
	.end	large_frame
	.size	large_frame, .-large_frame
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	variable_frame
	.type	variable_frame, @function
variable_frame:
	.frame	$fp,56,$31		# vars= 0, regs= 7/0, args= 16, gp= 8
	.mask	0xc01f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	sll	$2,$4,2
	addiu	$sp,$sp,-56
	addiu	$2,$2,7
	srl	$2,$2,3
	sw	$fp,48($sp)
	sw	$20,44($sp)
	move	$fp,$sp
	sll	$2,$2,3
	sw	$19,40($sp)
	sw	$18,36($sp)
	addiu	$20,$4,-1
	sw	$31,52($sp)
	move	$18,$4
	sw	$17,32($sp)
	sw	$16,28($sp)
	.cprestore	16
	subu	$sp,$sp,$2
	blez	$4,$L29
	addiu	$19,$sp,16

	move	$16,$0
	move	$17,$19
$L30:
	mul	$4,$16,$16
	lw	$25,%call16(hide)($28)
	addiu	$17,$17,4
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	addiu	$16,$16,1

	lw	$28,16($fp)
	bne	$18,$16,$L30
	sw	$2,-4($17)

$L29:
	srl	$3,$18,31
	sll	$20,$20,2
	addu	$3,$3,$18
	addu	$20,$19,$20
	sra	$3,$3,1
	sll	$3,$3,2
	lw	$2,0($20)
	addu	$19,$19,$3
	lw	$3,0($19)
	move	$sp,$fp
	lw	$31,52($sp)
	lw	$fp,48($sp)
	addu	$2,$3,$2
	lw	$20,44($sp)
	lw	$19,40($sp)
	lw	$18,36($sp)
	lw	$17,32($sp)
	lw	$16,28($sp)
	jr	$31
	addiu	$sp,$sp,56

	.set	macro
	.set	reorder
	.end	variable_frame
	.size	variable_frame, .-variable_frame
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	apply.constprop.0
	.type	apply.constprop.0, @function
apply.constprop.0:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	move	$25,$4
	li	$5,5			# 0x5
	jr	$25
	li	$4,9			# 0x9

	.set	macro
	.set	reorder
	.end	apply.constprop.0
	.size	apply.constprop.0, .-apply.constprop.0
	.section	.rodata.str1.4,"aMS",@progbits,1
	.align	2
$LC0:
	.ascii	"adcdbeafh.\000"
	.text
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	interpret.constprop.0
	.type	interpret.constprop.0, @function
interpret.constprop.0:
	.frame	$sp,88,$31		# vars= 32, regs= 7/0, args= 16, gp= 8
	.mask	0x803f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-88
	sw	$16,60($sp)
	lw	$16,%got($LC0)($28)
	sw	$21,80($sp)
	li	$21,7			# 0x7
	sw	$19,72($sp)
	addiu	$16,$16,%lo($LC0)
	sw	$18,68($sp)
	sw	$17,64($sp)
	addiu	$18,$sp,24
	.cprestore	16
	move	$17,$0
	sw	$31,84($sp)
	sw	$20,76($sp)
	lbu	$2,0($16)
	lw	$19,%got($L37)($28)
	sw	$0,24($sp)
	addiu	$2,$2,-97
	sw	$0,28($sp)
	addiu	$19,$19,%lo($L37)
	sw	$0,32($sp)
	andi	$2,$2,0x00ff
	sw	$0,36($sp)
	sltu	$3,$2,8
	sw	$0,40($sp)
	sw	$0,44($sp)
	sw	$0,48($sp)
	beq	$3,$0,$L35
	sw	$0,52($sp)

	sll	$2,$2,2
$L51:
	addu	$2,$19,$2
	lw	$2,0($2)
	addu	$2,$2,$28
	jr	$2
	nop

	.rdata
	.align	2
	.align	2
$L37:
	.gpword	$L43
	.gpword	$L42
	.gpword	$L41
	.gpword	$L40
	.gpword	$L39
	.gpword	$L38
	.gpword	$L35
	.gpword	$L36
	.text
$L36:
	addiu	$4,$17,-1
	sll	$3,$17,2
	sll	$2,$4,2
	addu	$3,$18,$3
	addu	$2,$18,$2
	move	$17,$4
	lw	$4,0($3)
	addiu	$16,$16,1
	lw	$3,0($2)
	teq	$4,$0,7
	div	$0,$3,$4
	mfhi	$3
	sw	$3,0($2)
$L50:
	lbu	$2,0($16)
	addiu	$2,$2,-97
	andi	$2,$2,0x00ff
	sltu	$3,$2,8
	bne	$3,$0,$L51
	sll	$2,$2,2

$L35:
	sll	$17,$17,2
	lw	$31,84($sp)
	lw	$21,80($sp)
	addu	$18,$18,$17
	lw	$20,76($sp)
	lw	$19,72($sp)
	lw	$17,64($sp)
	lw	$2,0($18)
	lw	$18,68($sp)
	lw	$16,60($sp)
	jr	$31
	addiu	$sp,$sp,88

$L38:
	sll	$20,$17,2
	addu	$2,$18,$20
	lw	$2,0($2)
$L44:
	addu	$20,$18,$20
	subu	$2,$0,$2
	addiu	$16,$16,1
	b	$L50
	sw	$2,0($20)

$L39:
	sll	$20,$17,2
	lw	$25,%call16(hide)($28)
	addu	$2,$18,$20
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	lw	$4,0($2)

	lw	$28,16($sp)
	b	$L44
	addiu	$2,$2,-3

$L40:
	sll	$3,$17,2
	addiu	$17,$17,1
	addu	$3,$18,$3
	sll	$2,$17,2
	addiu	$16,$16,1
	lw	$3,0($3)
	addu	$2,$18,$2
	b	$L50
	sw	$3,0($2)

$L41:
	addiu	$4,$17,-1
	sll	$3,$17,2
	sll	$2,$4,2
	addu	$3,$18,$3
	addu	$2,$18,$2
	move	$17,$4
	lw	$4,0($3)
	addiu	$16,$16,1
	lw	$3,0($2)
	mul	$3,$3,$4
	b	$L50
	sw	$3,0($2)

$L42:
	addiu	$4,$17,-1
	sll	$3,$17,2
	sll	$2,$4,2
	addu	$3,$18,$3
	addu	$2,$18,$2
	move	$17,$4
	lw	$4,0($3)
	addiu	$16,$16,1
	lw	$3,0($2)
	addu	$3,$3,$4
	b	$L50
	sw	$3,0($2)

$L43:
	addiu	$17,$17,1
	addiu	$16,$16,1
	sll	$2,$17,2
	addu	$2,$18,$2
	b	$L50
	sw	$21,0($2)

	.set	macro
	.set	reorder
	.end	interpret.constprop.0
	.size	interpret.constprop.0, .-interpret.constprop.0
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	fibonacci
	.type	fibonacci, @function
fibonacci:
	.frame	$sp,160,$31		# vars= 96, regs= 10/0, args= 16, gp= 8
	.mask	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-160
	slt	$3,$4,2
	.cprestore	16
	sw	$16,120($sp)
	move	$16,$4
	sw	$31,156($sp)
	sw	$fp,152($sp)
	sw	$23,148($sp)
	sw	$22,144($sp)
	sw	$21,140($sp)
	sw	$20,136($sp)
	sw	$19,132($sp)
	sw	$18,128($sp)
	bne	$3,$0,$L53
	sw	$17,124($sp)

	addiu	$3,$4,-1
	li	$4,-2			# 0xfffffffffffffffe
	move	$17,$0
	and	$4,$3,$4
	subu	$19,$16,$4
	lw	$4,%got(fibonacci)($28)
	move	$20,$3
	beq	$16,$19,$L54
	addiu	$25,$4,%lo(fibonacci)

$L95:
	addiu	$22,$16,-2
	li	$2,-2			# 0xfffffffffffffffe
	move	$21,$0
	and	$2,$22,$2
	subu	$18,$3,$2
	move	$fp,$22
	move	$23,$17
	move	$22,$21
$L77:
	beq	$20,$18,$L55
	addiu	$16,$20,-1

$L94:
	addiu	$20,$20,-2
	li	$2,-2			# 0xfffffffffffffffe
	move	$21,$0
	and	$2,$20,$2
	subu	$2,$16,$2
	move	$7,$23
	move	$5,$22
	move	$23,$2
	move	$22,$20
	move	$2,$16
$L75:
	beq	$2,$23,$L56
	addiu	$4,$2,-1

	addiu	$2,$2,-2
	li	$3,-2			# 0xfffffffffffffffe
	move	$20,$0
	and	$3,$2,$3
	subu	$6,$4,$3
	move	$8,$7
	move	$3,$21
	move	$16,$18
$L73:
	beq	$4,$6,$L57
	addiu	$17,$4,-1

	addiu	$7,$4,-2
	sw	$fp,52($sp)
	li	$21,-2			# 0xfffffffffffffffe
	sw	$22,48($sp)
	move	$18,$0
	and	$21,$7,$21
	subu	$21,$17,$21
	move	$14,$8
	move	$13,$3
	move	$8,$21
	move	$10,$20
	move	$12,$6
	move	$9,$23
	move	$11,$2
	move	$fp,$19
$L71:
	beq	$8,$17,$L58
	addiu	$4,$17,-1

	addiu	$17,$17,-2
	li	$21,-2			# 0xfffffffffffffffe
	move	$19,$0
	and	$21,$17,$21
	subu	$21,$4,$21
	li	$22,-2			# 0xfffffffffffffffe
	sw	$21,28($sp)
	move	$21,$5
$L69:
	lw	$2,28($sp)
	beq	$2,$4,$L59
	addiu	$23,$4,-1

	addiu	$20,$4,-2
	addiu	$24,$4,-3
	and	$2,$20,$22
	addiu	$15,$4,-5
	subu	$2,$23,$2
	move	$5,$0
	move	$3,$15
	sw	$2,44($sp)
	move	$15,$24
	move	$24,$8
$L67:
	lw	$2,44($sp)
	beq	$2,$23,$L60
	addiu	$8,$23,-1

	and	$2,$15,$22
	sw	$3,40($sp)
	subu	$2,$8,$2
	sw	$24,32($sp)
	move	$6,$3
	sw	$14,36($sp)
	sw	$2,24($sp)
	move	$2,$0
	move	$3,$2
$L65:
	lw	$2,24($sp)
	beq	$8,$2,$L61
	and	$4,$6,$22

	addiu	$14,$8,-4
	addiu	$8,$8,-2
	move	$24,$0
	subu	$14,$14,$4
	move	$4,$8
$L62:
	sw	$8,112($sp)
	sw	$7,108($sp)
	sw	$11,104($sp)
	sw	$9,100($sp)
	sw	$12,96($sp)
	sw	$14,92($sp)
	sw	$6,88($sp)
	sw	$15,84($sp)
	sw	$24,80($sp)
	sw	$3,76($sp)
	sw	$5,72($sp)
	sw	$10,68($sp)
	sw	$13,64($sp)
	sw	$4,60($sp)
	jalr	$25
	sw	$25,56($sp)

	lw	$4,60($sp)
	lw	$24,80($sp)
	lw	$14,92($sp)
	addiu	$4,$4,-2
	lw	$25,56($sp)
	lw	$13,64($sp)
	addu	$24,$24,$2
	lw	$10,68($sp)
	lw	$5,72($sp)
	lw	$3,76($sp)
	lw	$15,84($sp)
	lw	$6,88($sp)
	lw	$12,96($sp)
	lw	$9,100($sp)
	lw	$11,104($sp)
	lw	$7,108($sp)
	bne	$14,$4,$L62
	lw	$8,112($sp)

	andi	$4,$6,0x1
	addu	$4,$4,$24
	slt	$14,$8,2
	addu	$3,$3,$4
	beq	$14,$0,$L65
	addiu	$6,$6,-2

	move	$2,$3
	lw	$24,32($sp)
	lw	$14,36($sp)
	lw	$3,40($sp)
$L64:
	addiu	$23,$23,-2
	addu	$2,$8,$2
	slt	$4,$23,2
	addu	$5,$5,$2
	addiu	$15,$15,-2
	beq	$4,$0,$L67
	addiu	$3,$3,-2

	move	$8,$24
$L66:
	addu	$5,$23,$5
	slt	$2,$20,2
	addu	$19,$19,$5
	beq	$2,$0,$L69
	move	$4,$20

	move	$5,$21
$L68:
	addu	$19,$4,$19
	slt	$2,$17,2
	beq	$2,$0,$L71
	addu	$18,$18,$19

	move	$19,$fp
	lw	$22,48($sp)
	lw	$fp,52($sp)
	move	$8,$14
	move	$3,$13
	move	$20,$10
	move	$6,$12
	move	$23,$9
	move	$2,$11
$L70:
	addu	$17,$17,$18
	move	$4,$7
	slt	$7,$7,2
	beq	$7,$0,$L73
	addu	$20,$20,$17

	move	$7,$8
	move	$21,$3
	move	$18,$16
$L72:
	addu	$20,$20,$4
	slt	$3,$2,2
	beq	$3,$0,$L75
	addu	$21,$21,$20

	move	$16,$2
	move	$20,$22
	addu	$21,$21,$16
	move	$22,$5
	slt	$2,$20,2
	addu	$22,$22,$21
	beq	$2,$0,$L77
	move	$23,$7

$L93:
	move	$21,$22
	addu	$20,$20,$21
	move	$22,$fp
	move	$17,$23
	slt	$2,$22,2
	addu	$17,$17,$20
	beq	$2,$0,$L92
	move	$16,$22

$L89:
	lw	$31,156($sp)
	addu	$16,$22,$17
	lw	$fp,152($sp)
	lw	$23,148($sp)
	move	$2,$16
	lw	$22,144($sp)
	lw	$21,140($sp)
	lw	$20,136($sp)
	lw	$19,132($sp)
	lw	$18,128($sp)
	lw	$17,124($sp)
	lw	$16,120($sp)
	jr	$31
	addiu	$sp,$sp,160

$L59:
	addiu	$4,$4,-2
	addu	$19,$19,$23
	b	$L68
	move	$5,$21

$L60:
	move	$2,$8
	addiu	$23,$23,-2
	addu	$5,$5,$2
	b	$L66
	move	$8,$24

$L61:
	addiu	$4,$8,-1
	lw	$24,32($sp)
	move	$2,$3
	lw	$14,36($sp)
	lw	$3,40($sp)
	addiu	$8,$8,-2
	b	$L64
	addu	$2,$2,$4

$L58:
	move	$19,$fp
	lw	$22,48($sp)
	lw	$fp,52($sp)
	addiu	$17,$17,-2
	addu	$18,$18,$4
	move	$8,$14
	move	$3,$13
	move	$20,$10
	move	$6,$12
	move	$23,$9
	b	$L70
	move	$2,$11

$L57:
	addiu	$4,$4,-2
	addu	$20,$20,$17
	move	$7,$8
	move	$21,$3
	b	$L72
	move	$18,$16

$L56:
	addiu	$16,$2,-2
	addu	$21,$21,$4
	move	$20,$22
	addu	$21,$21,$16
	move	$22,$5
	slt	$2,$20,2
	addu	$22,$22,$21
	bne	$2,$0,$L93
	move	$23,$7

	bne	$20,$18,$L94
	addiu	$16,$20,-1

$L55:
	move	$21,$22
	addu	$21,$21,$16
	addiu	$20,$20,-2
	move	$22,$fp
	addu	$20,$20,$21
	move	$17,$23
	slt	$2,$22,2
	addu	$17,$17,$20
	bne	$2,$0,$L89
	move	$16,$22

$L92:
	addiu	$3,$22,-1
	bne	$16,$19,$L95
	move	$20,$3

$L54:
	addiu	$16,$16,-2
	addu	$3,$3,$17
	addu	$16,$16,$3
$L53:
	lw	$31,156($sp)
	move	$2,$16
	lw	$fp,152($sp)
	lw	$23,148($sp)
	lw	$22,144($sp)
	lw	$21,140($sp)
	lw	$20,136($sp)
	lw	$19,132($sp)
	lw	$18,128($sp)
	lw	$17,124($sp)
	lw	$16,120($sp)
	jr	$31
	addiu	$sp,$sp,160

	.set	macro
	.set	reorder
	.end	fibonacci
	.size	fibonacci, .-fibonacci
	.section	.rodata.str1.4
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
	.frame	$sp,80,$31		# vars= 0, regs= 7/0, args= 40, gp= 8
	.mask	0x803f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	lw	$25,%got(interpret.constprop.0)($28)
	addiu	$sp,$sp,-80
	addiu	$25,$25,%lo(interpret.constprop.0)
	sw	$31,76($sp)
	.cprestore	40
	sw	$19,64($sp)
	sw	$18,60($sp)
	sw	$17,56($sp)
	sw	$16,52($sp)
	sw	$21,72($sp)
	lw	$17,%got(operations)($28)
	.reloc	1f,R_MIPS_JALR,interpret.constprop.0
1:	jalr	$25
	sw	$20,68($sp)

	move	$4,$0
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$16,$2

	lw	$28,40($sp)
	lw	$3,%got($LC1)($28)
	lw	$25,%got(threaded)($28)
	addiu	$3,$3,%lo($LC1)
	addiu	$25,$25,%lo(threaded)
	.reloc	1f,R_MIPS_JALR,threaded
1:	jalr	$25
	addu	$4,$3,$2

	move	$5,$16
	lw	$28,40($sp)
	move	$6,$2
	move	$16,$0
	lw	$4,%got($LC2)($28)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC2)

	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	lw	$19,%got(apply.constprop.0)($28)
	lw	$18,%got($LC3)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,3			# 0x3

	slt	$2,$16,$2
	lw	$28,40($sp)
	addiu	$19,$19,%lo(apply.constprop.0)
	addiu	$18,$18,%lo($LC3)
	beq	$2,$0,$L103
	addiu	$16,$16,1

$L98:
	lw	$4,0($17)
	move	$25,$19
	.reloc	1f,R_MIPS_JALR,apply.constprop.0
1:	jalr	$25
	addiu	$17,$17,4

	move	$4,$18
	lw	$28,40($sp)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	move	$5,$2

	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,3			# 0x3

	slt	$2,$16,$2
	lw	$28,40($sp)
	bne	$2,$0,$L98
	addiu	$16,$16,1

$L103:
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,101			# 0x65

	lw	$28,40($sp)
	lw	$25,%got(is_even)($28)
	addiu	$25,$25,%lo(is_even)
	.reloc	1f,R_MIPS_JALR,is_even
1:	jalr	$25
	move	$4,$2

	li	$4,15			# 0xf
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$20,$2

	move	$6,$2
	slt	$2,$2,2
	bne	$2,$0,$L99
	lw	$28,40($sp)

	lw	$18,%got(fibonacci)($28)
	addiu	$21,$6,-2
	li	$2,-2			# 0xfffffffffffffffe
	addiu	$19,$6,-3
	and	$2,$21,$2
	addiu	$17,$6,-1
	subu	$19,$19,$2
	move	$16,$0
	addiu	$18,$18,%lo(fibonacci)
$L100:
	move	$4,$17
	move	$25,$18
	.reloc	1f,R_MIPS_JALR,fibonacci
1:	jalr	$25
	addiu	$17,$17,-2

	lw	$28,40($sp)
	bne	$17,$19,$L100
	addu	$16,$16,$2

	andi	$21,$21,0x1
	addu	$6,$21,$16
$L99:
	lw	$4,%got($LC4)($28)
	move	$5,$20
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC4)

	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,1			# 0x1

	li	$4,2			# 0x2
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$17,$2

	li	$4,3			# 0x3
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$19,$2

	li	$4,4			# 0x4
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$21,$2

	li	$4,5			# 0x5
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$16,$2

	li	$4,6			# 0x6
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$18,$2

	li	$4,7			# 0x7
	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$20,$2

	move	$6,$21
	lw	$28,40($sp)
	seb	$3,$2
	sw	$3,32($sp)
	move	$7,$16
	sw	$20,28($sp)
	move	$5,$19
	sw	$18,16($sp)
	move	$4,$17
	lw	$25,%got(many)($28)
	addiu	$25,$25,%lo(many)
	.reloc	1f,R_MIPS_JALR,many
1:	jalr	$25
	sw	$0,24($sp)

	lw	$28,40($sp)
	move	$5,$2
	lw	$4,%got($LC5)($28)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC5)

	lw	$28,40($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,11			# 0xb

	lw	$28,40($sp)
	lw	$25,%got(variable_frame)($28)
	addiu	$25,$25,%lo(variable_frame)
	.reloc	1f,R_MIPS_JALR,variable_frame
1:	jalr	$25
	move	$4,$2

	li	$4,65536			# 0x10000
	lw	$28,40($sp)
	move	$16,$2
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	addiu	$4,$4,4463

	lw	$28,40($sp)
	lw	$25,%got(large_frame)($28)
	addiu	$25,$25,%lo(large_frame)
	.reloc	1f,R_MIPS_JALR,large_frame
1:	jalr	$25
	move	$4,$2

	move	$5,$16
	lw	$28,40($sp)
	move	$6,$2
	lw	$31,76($sp)
	lw	$21,72($sp)
	lw	$20,68($sp)
	lw	$4,%got($LC6)($28)
	lw	$19,64($sp)
	lw	$18,60($sp)
	lw	$17,56($sp)
	addiu	$4,$4,%lo($LC6)
	lw	$16,52($sp)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jr	$25
	addiu	$sp,$sp,80

	.set	macro
	.set	reorder
	.end	control
	.size	control, .-control
	.section	.data.rel.ro.local,"aw"
	.align	2
	.type	steps.0, @object
	.size	steps.0, 12
steps.0:
	.word	$L3
	.word	$L4
	.word	$L6
	.globl	operations
	.section	.data.rel.local,"aw"
	.align	2
	.type	operations, @object
	.size	operations, 12
operations:
	.word	add
	.word	sub
	.word	ext
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
