	.file	1 "data.c"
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
	.ent	change
	.type	change, @function
change:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	lw	$8,0($4)
	sra	$10,$5,31
	lw	$7,4($4)
	andi	$10,$10,0xff
	srl	$2,$8,15
	sll	$6,$7,17
	ext	$11,$7,15,8
	or	$2,$6,$2
	sll	$3,$2,1
	srl	$9,$6,31
	sll	$6,$11,1
	addu	$2,$3,$2
	or	$6,$9,$6
	addu	$9,$6,$11
	sltu	$6,$2,$3
	li	$3,-100			# 0xffffffffffffff9c
	sll	$11,$8,18
	mul	$12,$5,$3
	addu	$6,$6,$9
	sra	$11,$11,21
	addu	$9,$2,$5
	andi	$6,$6,0xff
	addu	$6,$6,$10
	sltu	$2,$9,$2
	addu	$3,$12,$11
	addu	$2,$2,$6
	andi	$3,$3,0x7ff
	addu	$6,$8,$5
	sll	$3,$3,3
	andi	$6,$6,0x7
	xori	$5,$8,0x4000
	or	$3,$3,$6
	andi	$5,$5,0x4000
	andi	$2,$2,0xff
	srl	$10,$9,17
	or	$3,$3,$5
	sll	$2,$2,15
	li	$5,-8388608			# 0xffffffffff800000
	sll	$9,$9,15
	and	$7,$7,$5
	or	$2,$2,$10
	or	$3,$3,$9
	or	$7,$7,$2
	sw	$3,0($4)
	jr	$31
	sw	$7,4($4)

	.set	macro
	.set	reorder
	.end	change
	.size	change, .-change
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	either
	.type	either, @function
either:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	lw	$2,%got(others)($28)
	sll	$5,$5,2
	lw	$3,%got(zeros)($28)
	movn	$2,$3,$4
	addu	$2,$2,$5
	jr	$31
	lw	$2,0($2)

	.set	macro
	.set	reorder
	.end	either
	.size	either, .-either
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	move_bytes
	.type	move_bytes, @function
move_bytes:
	.frame	$sp,136,$31		# vars= 72, regs= 10/0, args= 16, gp= 8
	.mask	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-136
	sw	$22,120($sp)
	li	$22,-1840709632			# 0xffffffff92490000
	sw	$21,116($sp)
	li	$21,1808400384			# 0x6bca0000
	addiu	$2,$22,9363
	sw	$fp,128($sp)
	sw	$23,124($sp)
	move	$fp,$0
	sw	$2,80($sp)
	addiu	$2,$21,6899
	sw	$20,112($sp)
	addiu	$23,$sp,48
	sw	$2,88($sp)
	li	$2,-859045888			# 0xffffffffcccc0000
	sw	$19,108($sp)
	move	$20,$0
	sw	$17,100($sp)
	ori	$2,$2,0xcccd
	sw	$16,96($sp)
	move	$17,$0
	addiu	$19,$sp,24
	.cprestore	16
	addiu	$16,$sp,72
	sw	$31,132($sp)
	sw	$18,104($sp)
	sw	$2,84($sp)
$L9:
	lw	$2,88($sp)
	sra	$5,$17,31
	lw	$3,80($sp)
	move	$18,$19
	lw	$4,84($sp)
	mult	$17,$2
	lw	$25,%call16(hide)($28)
	mfhi	$2
	mult	$17,$3
	mfhi	$3
	multu	$17,$4
	sra	$2,$2,3
	subu	$2,$2,$5
	mfhi	$7
	sll	$4,$2,2
	addu	$11,$3,$17
	addu	$4,$4,$2
	sra	$11,$11,2
	sll	$4,$4,2
	subu	$21,$11,$5
	srl	$22,$7,2
	sll	$5,$21,3
	sll	$3,$22,2
	subu	$4,$4,$2
	subu	$5,$5,$21
	addu	$2,$3,$22
	subu	$4,$17,$4
	subu	$21,$17,$5
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	subu	$22,$17,$2

	lw	$28,16($sp)
	andi	$3,$17,0x00ff
	sw	$2,72($sp)
	move	$5,$19
$L7:
	sb	$3,0($5)
	addiu	$3,$3,37
	addiu	$5,$5,1
	bne	$5,$16,$L7
	andi	$3,$3,0x00ff

	addu	$12,$19,$21
	lw	$25,%call16(memmove)($28)
	addu	$3,$19,$22
	lw	$6,72($sp)
	move	$4,$12
	move	$5,$3
	.reloc	1f,R_MIPS_JALR,memmove
1:	jalr	$25
	sw	$3,76($sp)

	addiu	$4,$22,24
	lw	$28,16($sp)
	move	$5,$2
	lw	$22,72($sp)
	addu	$4,$19,$4
	lw	$25,%call16(memcpy)($28)
	.reloc	1f,R_MIPS_JALR,memcpy
1:	jalr	$25
	move	$6,$22

	move	$6,$22
	lw	$28,16($sp)
	move	$5,$23
	lw	$3,76($sp)
	lw	$25,%call16(memcmp)($28)
	.reloc	1f,R_MIPS_JALR,memcmp
1:	jalr	$25
	move	$4,$3

	move	$7,$0
	lw	$28,16($sp)
	srl	$6,$2,31
	move	$4,$20
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$fp

	addiu	$4,$21,20
	lw	$28,16($sp)
	addiu	$5,$17,-300
	addu	$4,$19,$4
	move	$6,$22
	move	$fp,$3
	lw	$25,%call16(memset)($28)
	.reloc	1f,R_MIPS_JALR,memset
1:	jalr	$25
	move	$20,$2

	lw	$28,16($sp)
$L8:
	lw	$25,%call16(mix)($28)
	move	$7,$0
	lbu	$6,0($18)
	move	$4,$20
	move	$5,$fp
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	addiu	$18,$18,1

	lw	$28,16($sp)
	move	$fp,$3
	bne	$18,$16,$L8
	move	$20,$2

	addiu	$17,$17,1
	li	$4,200			# 0xc8
	bne	$17,$4,$L9
	lw	$31,132($sp)

	lw	$fp,128($sp)
	lw	$23,124($sp)
	lw	$22,120($sp)
	lw	$21,116($sp)
	lw	$20,112($sp)
	lw	$19,108($sp)
	lw	$18,104($sp)
	lw	$17,100($sp)
	lw	$16,96($sp)
	jr	$31
	addiu	$sp,$sp,136

	.set	macro
	.set	reorder
	.end	move_bytes
	.size	move_bytes, .-move_bytes
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	heavier.constprop.0
	.type	heavier.constprop.0, @function
heavier.constprop.0:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	sw	$6,8($sp)
	move	$2,$4
	sw	$7,12($sp)
	move	$5,$4
	lw	$6,144($sp)
	addiu	$3,$sp,8
	lw	$7,%got($LC0)($28)
	addiu	$8,$sp,136
	sll	$6,$6,2
	ldc1	$f0,%lo($LC0)($7)
	addu	$6,$sp,$6
	lw	$4,8($6)
	addiu	$4,$4,1
	sdc1	$f0,128($sp)
	sw	$4,8($6)
$L15:
	lw	$9,0($3)
	addiu	$5,$5,16
	addiu	$3,$3,16
	lw	$7,-12($3)
	lw	$6,-8($3)
	lw	$4,-4($3)
	sw	$9,-16($5)
	sw	$7,-12($5)
	sw	$6,-8($5)
	bne	$3,$8,$L15
	sw	$4,-4($5)

	lw	$4,0($3)
	lw	$3,4($3)
	sw	$4,0($5)
	jr	$31
	sw	$3,4($5)

	.set	macro
	.set	reorder
	.end	heavier.constprop.0
	.size	heavier.constprop.0, .-heavier.constprop.0
	.align	2
	.weak	replaced
	.set	nomips16
	.set	nomicromips
	.ent	replaced
	.type	replaced, @function
replaced:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	jr	$31
	li	$2,1			# 0x1

	.set	macro
	.set	reorder
	.end	replaced
	.size	replaced, .-replaced
	.align	2
	.globl	original
	.set	nomips16
	.set	nomicromips
	.ent	original
	.type	original, @function
original:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	lw	$3,%got(own)($28)
	lw	$2,%lo(own)($3)
	addiu	$4,$2,1
	jr	$31
	sw	$4,%lo(own)($3)

	.set	macro
	.set	reorder
	.end	original
	.size	original, .-original
	.globl	alias
	alias = original
	.section	.rodata.str1.4,"aMS",@progbits,1
	.align	2
$LC1:
	.ascii	"fields %d %d %d %X\000"
	.align	2
$LC2:
	.ascii	"packed %d %d %X\000"
	.align	2
$LC4:
	.ascii	"records %d %d %f %s\000"
	.align	2
$LC5:
	.ascii	"statics %d %d %d\000"
	.align	2
$LC6:
	.ascii	"tables %d %X %X %d\000"
	.align	2
$LC7:
	.ascii	"either %d %d\000"
	.align	2
$LC8:
	.ascii	"bytes %X %d\000"
	.align	2
$LC9:
	.ascii	"links %d %d %d\000"
	.text
	.align	2
	.globl	data
	.set	nomips16
	.set	nomicromips
	.ent	data
	.type	data, @function
data:
	.frame	$sp,480,$31		# vars= 280, regs= 9/0, args= 152, gp= 8
	.mask	0x80ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-480
	lw	$25,%call16(hide)($28)
	li	$3,-8388608			# 0xffffffffff800000
	li	$4,9			# 0x9
	lw	$2,436($sp)
	sw	$31,476($sp)
	.cprestore	152
	and	$2,$2,$3
	sw	$17,448($sp)
	li	$3,2752512			# 0x2a0000
	sw	$16,444($sp)
	sw	$23,472($sp)
	addiu	$17,$sp,432
	ori	$3,$3,0xaaaa
	sw	$22,468($sp)
	or	$2,$2,$3
	sw	$21,464($sp)
	li	$3,-1431699456			# 0xffffffffaaaa0000
	sw	$20,460($sp)
	sw	$19,456($sp)
	ori	$3,$3,0x8011
	sw	$18,452($sp)
	sw	$3,432($sp)
	lw	$16,%got(names)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	sw	$2,436($sp)

	move	$4,$17
	lw	$28,152($sp)
	lw	$25,%got(change)($28)
	addiu	$25,$25,%lo(change)
	.reloc	1f,R_MIPS_JALR,change
1:	jalr	$25
	move	$5,$2

	lw	$28,152($sp)
	lw	$5,432($sp)
	lw	$2,436($sp)
	lw	$4,%got($LC1)($28)
	srl	$8,$5,15
	sll	$6,$5,18
	lw	$25,%call16(print)($28)
	sll	$3,$2,17
	ext	$2,$2,15,8
	or	$3,$3,$8
	ext	$7,$5,14,1
	sw	$3,16($sp)
	sra	$6,$6,21
	sw	$2,20($sp)
	addiu	$4,$4,%lo($LC1)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	andi	$5,$5,0x7

	lw	$28,152($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,1			# 0x1

	lw	$28,152($sp)
	sll	$3,$2,4
	subu	$3,$3,$2
	lw	$2,%got(packs)($28)
	lw	$4,%got($LC2)($28)
	lw	$25,%call16(print)($28)
	addu	$2,$2,$3
	addiu	$4,$4,%lo($LC2)
	lwl	$5,4($2)
	lwl	$3,-11($2)
	lwr	$5,1($2)
	lwr	$3,-14($2)
	addu	$5,$5,$3
	swl	$5,4($2)
	swr	$5,1($2)
	lbu	$6,6($2)
	lbu	$3,5($2)
	sll	$6,$6,8
	or	$6,$6,$3
	seh	$6,$6
	sll	$3,$6,1
	addu	$6,$6,$3
	ext	$3,$6,8,8
	sb	$6,5($2)
	seh	$6,$6
	sb	$3,6($2)
	lwl	$8,10($2)
	lwl	$3,-5($2)
	lwl	$7,14($2)
	lwl	$9,-1($2)
	lwr	$8,7($2)
	lwr	$3,-8($2)
	lwr	$7,11($2)
	lwr	$9,-4($2)
	addu	$2,$8,$3
	addu	$3,$7,$9
	sw	$2,16($sp)
	sltu	$2,$2,$8
	addu	$2,$2,$3
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	sw	$2,20($sp)

	li	$6,136			# 0x88
	lw	$28,152($sp)
	move	$5,$0
	lw	$25,%call16(memset)($28)
	.reloc	1f,R_MIPS_JALR,memset
1:	jalr	$25
	addiu	$4,$sp,296

	li	$4,2			# 0x2
	lw	$28,152($sp)
	lw	$2,%got($LC3)($28)
	lw	$25,%call16(hide)($28)
	ldc1	$f0,%lo($LC3)($2)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	sdc1	$f0,416($sp)

	li	$4,29			# 0x1d
	sll	$2,$2,2
	lw	$28,152($sp)
	addu	$2,$16,$2
	lw	$25,%call16(hide)($28)
	lw	$2,0($2)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	sw	$2,424($sp)

	addiu	$3,$sp,304
	lw	$28,152($sp)
	addiu	$4,$sp,16
	sw	$2,144($sp)
$L20:
	lw	$7,0($3)
	addiu	$4,$4,16
	addiu	$3,$3,16
	lw	$6,-12($3)
	lw	$5,-8($3)
	lw	$2,-4($3)
	sw	$7,-16($4)
	sw	$6,-12($4)
	sw	$5,-8($4)
	bne	$17,$3,$L20
	sw	$2,-4($4)

	lw	$25,%got(heavier.constprop.0)($28)
	addiu	$4,$sp,160
	lw	$7,300($sp)
	li	$17,5963776			# 0x5b0000
	addiu	$25,$25,%lo(heavier.constprop.0)
	lw	$19,%got(wide)($28)
	lw	$18,%got(own)($28)
	.reloc	1f,R_MIPS_JALR,heavier.constprop.0
1:	jalr	$25
	lw	$6,296($sp)

	move	$5,$0
	ldc1	$f0,280($sp)
	lw	$28,152($sp)
	lw	$2,288($sp)
	lw	$6,276($sp)
	lw	$4,%got($LC4)($28)
	lw	$25,%call16(print)($28)
	sw	$2,24($sp)
	sdc1	$f0,16($sp)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC4)

	lw	$28,152($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,3			# 0x3

	ori	$4,$17,0x8d7f
	lw	$28,152($sp)
	lw	$3,%got(small)($28)
	lw	$25,%call16(hide)($28)
	lhu	$5,%lo(small)($3)
	addu	$20,$2,$5
	andi	$20,$20,0xffff
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	sh	$20,%lo(small)($3)

	ori	$4,$17,0x8d7f
	lw	$28,152($sp)
	lw	$17,%got(large)($28)
	lw	$25,%call16(hide)($28)
	addiu	$17,$17,%lo(large)
	addu	$2,$17,$2
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	sb	$20,0($2)

	move	$4,$17
	lw	$28,152($sp)
	addu	$17,$17,$2
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	lb	$20,0($17)

	li	$4,7			# 0x7
	lw	$28,152($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$17,$2

	move	$5,$20
	lw	$28,152($sp)
	sll	$3,$2,2
	andi	$6,$17,0x3f
	lw	$2,%got(zeros)($28)
	lw	$4,%got($LC5)($28)
	lw	$25,%call16(print)($28)
	addu	$2,$2,$3
	addiu	$4,$4,%lo($LC5)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	lw	$7,0($2)

	li	$4,1			# 0x1
	lw	$28,152($sp)
	lw	$2,%got(inner)($28)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	lw	$17,0($2)

	move	$4,$0
	lw	$28,152($sp)
	sll	$2,$2,2
	addu	$17,$17,$2
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	lw	$22,0($17)

	li	$4,1			# 0x1
	lw	$28,152($sp)
	sll	$2,$2,3
	addu	$2,$19,$2
	lw	$25,%call16(hide)($28)
	lw	$20,0($2)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	lw	$21,4($2)

	li	$4,2			# 0x2
	lw	$28,152($sp)
	sll	$2,$2,3
	addu	$2,$19,$2
	lw	$25,%call16(hide)($28)
	lw	$17,0($2)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	lw	$23,4($2)

	li	$4,7			# 0x7
	sll	$2,$2,3
	lw	$28,152($sp)
	addu	$19,$19,$2
	lw	$25,%call16(hide)($28)
	lw	$3,4($19)
	lw	$2,0($19)
	addu	$23,$23,$3
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	addu	$19,$17,$2

	lw	$28,152($sp)
	move	$7,$21
	sltu	$17,$19,$17
	sw	$19,16($sp)
	addu	$17,$17,$23
	move	$6,$20
	lw	$3,%got(filled)($28)
	move	$5,$22
	lw	$4,%got($LC6)($28)
	lw	$25,%call16(print)($28)
	addu	$2,$3,$2
	sw	$17,20($sp)
	addiu	$4,$4,%lo($LC6)
	lb	$2,0($2)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	sw	$2,24($sp)

	lw	$28,152($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$4,$0

	li	$4,1			# 0x1
	lw	$28,152($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$17,$2

	move	$4,$17
	lw	$28,152($sp)
	lw	$17,%got(either)($28)
	addiu	$17,$17,%lo(either)
	move	$25,$17
	.reloc	1f,R_MIPS_JALR,either
1:	jalr	$25
	move	$5,$2

	li	$4,1			# 0x1
	lw	$28,152($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$19,$2

	li	$4,1			# 0x1
	lw	$28,152($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$20,$2

	move	$25,$17
	move	$4,$20
	.reloc	1f,R_MIPS_JALR,either
1:	jalr	$25
	move	$5,$2

	move	$5,$19
	lw	$28,152($sp)
	move	$6,$2
	lw	$4,%got($LC7)($28)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC7)

	lw	$28,152($sp)
	lw	$25,%got(move_bytes)($28)
	addiu	$25,$25,%lo(move_bytes)
	.reloc	1f,R_MIPS_JALR,move_bytes
1:	jalr	$25
	nop

	move	$4,$0
	lw	$28,152($sp)
	move	$17,$3
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$19,$2

	sll	$2,$2,2
	lw	$28,152($sp)
	addu	$16,$16,$2
	lw	$25,%call16(strlen)($28)
	.reloc	1f,R_MIPS_JALR,strlen
1:	jalr	$25
	lw	$4,0($16)

	move	$6,$19
	lw	$28,152($sp)
	move	$7,$17
	sw	$2,16($sp)
	lw	$4,%got($LC8)($28)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC8)

	lw	$28,152($sp)
	lw	$4,%lo(own)($18)
	lw	$3,%got(shared)($28)
	addiu	$5,$4,1
	lw	$25,%got(replaced)($28)
	sw	$5,%lo(own)($18)
	lw	$2,0($3)
	addu	$2,$2,$4
	.reloc	1f,R_MIPS_JALR,replaced
1:	jalr	$25
	sw	$2,0($3)

	lw	$28,152($sp)
	lw	$3,%got(absent)($28)
	beq	$3,$0,$L22
	move	$16,$2

	lw	$25,%call16(absent)($28)
	.reloc	1f,R_MIPS_JALR,absent
1:	jalr	$25
	nop

	lw	$28,152($sp)
	move	$6,$2
$L21:
	lw	$7,%lo(own)($18)
	move	$5,$16
	lw	$4,%got($LC9)($28)
	lw	$31,476($sp)
	addiu	$2,$7,1
	lw	$23,472($sp)
	lw	$22,468($sp)
	addiu	$4,$4,%lo($LC9)
	lw	$21,464($sp)
	lw	$20,460($sp)
	lw	$19,456($sp)
	lw	$17,448($sp)
	lw	$16,444($sp)
	lw	$25,%call16(print)($28)
	sw	$2,%lo(own)($18)
	lw	$18,452($sp)
	.reloc	1f,R_MIPS_JALR,print
1:	jr	$25
	addiu	$sp,$sp,480

$L22:
	b	$L21
	li	$6,-1			# 0xffffffffffffffff

	.set	macro
	.set	reorder
	.end	data
	.size	data, .-data
	.globl	names
	.section	.rodata.str1.4
	.align	2
$LC10:
	.ascii	"zero\000"
	.align	2
$LC11:
	.ascii	"one\000"
	.align	2
$LC12:
	.ascii	"not two\000"
	.section	.data.rel.local,"aw"
	.align	2
	.type	names, @object
	.size	names, 12
names:
	.word	$LC10
	.word	$LC11
	.word	$LC12+4
	.globl	packs
	.data
	.align	2
	.type	packs, @object
	.size	packs, 30
packs:
	.byte	1
	.4byte	-2
	.2byte	3
	.4byte	-4
	.4byte	-1
	.byte	5
	.4byte	6
	.2byte	-7
	.4byte	8
	.4byte	0
	.globl	filled
	.align	2
	.type	filled, @object
	.size	filled, 8
filled:
	.ascii	"\376\376\376\376\376\376\376\376"
	.globl	wide
	.align	3
	.type	wide, @object
	.size	wide, 24
wide:
	.word	-5
	.word	-1
	.word	-1698898192
	.word	305419896
	.word	0
	.word	-2147483648
	.globl	inner
	.section	.data.rel.local
	.align	2
	.type	inner, @object
	.size	inner, 4
inner:
	.word	table+8
	.globl	others
	.data
	.align	2
	.type	others, @object
	.size	others, 8
others:
	.word	3
	.word	4
	.align	2
	.type	table, @object
	.size	table, 16
table:
	.word	10
	.word	20
	.word	30
	.word	40
	.local	large
	.comm	large,6000000,64
	.local	small
	.comm	small,2,2
	.align	2
	.type	own, @object
	.size	own, 4
own:
	.word	5
	.section	.rodata.cst8,"aM",@progbits,8
	.align	3
$LC0:
	.word	0
	.word	1074266112
	.align	3
$LC3:
	.word	0
	.word	1073217536
	.weak	absent
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
