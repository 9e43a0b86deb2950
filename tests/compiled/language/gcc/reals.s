	.file	1 "reals.c"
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
	.ent	compare_doubles
	.type	compare_doubles, @function
compare_doubles:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	c.eq.d	$fcc5,$f12,$f14
	li	$2,1			# 0x1
	li	$7,1			# 0x1
	c.le.d	$fcc4,$f12,$f14
	li	$6,1			# 0x1
	li	$8,1			# 0x1
	c.eq.d	$fcc1,$f12,$f14
	li	$5,1			# 0x1
	li	$4,1			# 0x1
	c.lt.d	$fcc2,$f12,$f14
	c.un.d	$fcc7,$f12,$f14
	movf	$2,$0,$fcc5
	movf	$7,$0,$fcc4
	c.lt.d	$fcc5,$f14,$f12
	movt	$6,$0,$fcc1
	sll	$3,$2,2
	movf	$8,$0,$fcc2
	sll	$7,$7,1
	movf	$5,$0,$fcc7
	sll	$6,$6,3
	or	$3,$3,$7
	or	$3,$3,$8
	or	$3,$3,$6
	sll	$5,$5,6
	bc1t	$fcc5,$L7
	or	$3,$3,$5

	move	$4,$0
$L7:
	c.le.d	$fcc6,$f14,$f12
	xori	$4,$4,0x1
	andi	$4,$4,0x00ff
	sll	$4,$4,4
	li	$2,1			# 0x1
	bc1t	$fcc6,$L8
	or	$3,$3,$4

	move	$2,$0
$L8:
	c.ueq.d	$fcc7,$f12,$f14
	xori	$4,$2,0x1
	andi	$4,$4,0x00ff
	sll	$4,$4,5
	li	$2,1			# 0x1
	bc1t	$fcc7,$L9
	or	$3,$3,$4

	move	$2,$0
$L9:
	c.ule.d	$fcc0,$f14,$f12
	xori	$4,$2,0x1
	andi	$4,$4,0x00ff
	sll	$4,$4,7
	li	$2,1			# 0x1
	bc1t	$fcc0,$L10
	or	$3,$3,$4

	move	$2,$0
$L10:
	xori	$2,$2,0x1
	andi	$2,$2,0x00ff
	sll	$2,$2,8
	jr	$31
	or	$2,$3,$2

	.set	macro
	.set	reorder
	.end	compare_doubles
	.size	compare_doubles, .-compare_doubles
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	compare_floats
	.type	compare_floats, @function
compare_floats:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	c.eq.s	$fcc5,$f12,$f14
	li	$2,1			# 0x1
	li	$7,1			# 0x1
	c.le.s	$fcc4,$f12,$f14
	li	$6,1			# 0x1
	li	$8,1			# 0x1
	c.eq.s	$fcc1,$f12,$f14
	li	$5,1			# 0x1
	li	$4,1			# 0x1
	c.lt.s	$fcc2,$f12,$f14
	c.un.s	$fcc7,$f12,$f14
	movf	$2,$0,$fcc5
	movf	$7,$0,$fcc4
	c.lt.s	$fcc5,$f14,$f12
	movt	$6,$0,$fcc1
	sll	$3,$2,2
	movf	$8,$0,$fcc2
	sll	$7,$7,1
	movf	$5,$0,$fcc7
	sll	$6,$6,3
	or	$3,$3,$7
	or	$3,$3,$8
	or	$3,$3,$6
	sll	$5,$5,6
	bc1t	$fcc5,$L18
	or	$3,$3,$5

	move	$4,$0
$L18:
	c.le.s	$fcc6,$f14,$f12
	xori	$4,$4,0x1
	andi	$4,$4,0x00ff
	sll	$4,$4,4
	li	$2,1			# 0x1
	bc1t	$fcc6,$L19
	or	$3,$3,$4

	move	$2,$0
$L19:
	c.ueq.s	$fcc7,$f12,$f14
	xori	$4,$2,0x1
	andi	$4,$4,0x00ff
	sll	$4,$4,5
	li	$2,1			# 0x1
	bc1t	$fcc7,$L20
	or	$3,$3,$4

	move	$2,$0
$L20:
	c.ule.s	$fcc0,$f14,$f12
	xori	$4,$2,0x1
	andi	$4,$4,0x00ff
	sll	$4,$4,7
	li	$2,1			# 0x1
	bc1t	$fcc0,$L21
	or	$3,$3,$4

	move	$2,$0
$L21:
	xori	$2,$2,0x1
	andi	$2,$2,0x00ff
	sll	$2,$2,8
	jr	$31
	or	$2,$3,$2

	.set	macro
	.set	reorder
	.end	compare_floats
	.size	compare_floats, .-compare_floats
	.globl	__floatdidf
	.globl	__floatundidf
	.globl	__floatdisf
	.globl	__floatundisf
	.globl	__fixdfdi
	.globl	__fixsfdi
	.globl	__fixunsdfdi
	.globl	__fixunssfdi
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	conversions
	.type	conversions, @function
conversions:
	.frame	$sp,72,$31		# vars= 8, regs= 7/2, args= 16, gp= 8
	.mask	0x803f0000,-12
	.fmask	0x00300000,-8
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-72
	lw	$25,%call16(__floatdidf)($28)
	sdc1	$f20,64($sp)
	sw	$31,60($sp)
	.cprestore	16
	sw	$21,56($sp)
	sw	$20,52($sp)
	move	$20,$4
	sw	$19,48($sp)
	move	$4,$6
	move	$19,$5
	sw	$18,44($sp)
	move	$5,$7
	sw	$17,40($sp)
	sw	$16,36($sp)
	move	$17,$7
	.reloc	1f,R_MIPS_JALR,__floatdidf
1:	jalr	$25
	move	$16,$6

	lw	$28,16($sp)
	move	$5,$19
	move	$4,$20
	lw	$2,%got($LC0)($28)
	lw	$25,%call16(mix)($28)
	ldc1	$f2,%lo($LC0)($2)
	div.d	$f0,$f0,$f2
	mfc1	$18,$f0
	mfhc1	$19,$f0
	move	$6,$18
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$19

	move	$5,$17
	lw	$28,16($sp)
	move	$4,$16
	move	$20,$3
	lw	$25,%call16(__floatundidf)($28)
	.reloc	1f,R_MIPS_JALR,__floatundidf
1:	jalr	$25
	move	$21,$2

	move	$4,$21
	lw	$28,16($sp)
	move	$5,$20
	sdc1	$f0,24($sp)
	lw	$6,24($sp)
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	lw	$7,28($sp)

	move	$5,$17
	lw	$28,16($sp)
	move	$4,$16
	move	$20,$3
	lw	$25,%call16(__floatdisf)($28)
	.reloc	1f,R_MIPS_JALR,__floatdisf
1:	jalr	$25
	move	$21,$2

	move	$5,$20
	cvt.d.s	$f0,$f0
	lw	$28,16($sp)
	move	$4,$21
	lw	$25,%call16(mix)($28)
	mfc1	$6,$f0
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	mfhc1	$7,$f0

	move	$5,$17
	lw	$28,16($sp)
	move	$4,$16
	move	$20,$2
	lw	$25,%call16(__floatundisf)($28)
	.reloc	1f,R_MIPS_JALR,__floatundisf
1:	jalr	$25
	move	$17,$3

	move	$4,$20
	mov.s	$f20,$f0
	lw	$28,16($sp)
	move	$5,$17
	cvt.d.s	$f0,$f0
	lw	$25,%call16(mix)($28)
	mfc1	$6,$f0
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	mfhc1	$7,$f0

	mtc1	$18,$f12
	lw	$28,16($sp)
	move	$17,$3
	move	$20,$2
	lw	$25,%call16(__fixdfdi)($28)
	.reloc	1f,R_MIPS_JALR,__fixdfdi
1:	jalr	$25
	mthc1	$19,$f12

	move	$5,$17
	lw	$28,16($sp)
	move	$4,$20
	move	$6,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$3

	mtc1	$18,$f0
	lw	$28,16($sp)
	move	$17,$3
	move	$18,$2
	lw	$25,%call16(__fixsfdi)($28)
	mthc1	$19,$f0
	.reloc	1f,R_MIPS_JALR,__fixsfdi
1:	jalr	$25
	cvt.s.d	$f12,$f0

	move	$4,$18
	lw	$28,16($sp)
	move	$5,$17
	move	$6,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$3

	lw	$28,16($sp)
	move	$18,$2
	ldc1	$f0,24($sp)
	move	$17,$3
	lw	$2,%got($LC1)($28)
	lw	$25,%call16(__fixunsdfdi)($28)
	ldc1	$f12,%lo($LC1)($2)
	.reloc	1f,R_MIPS_JALR,__fixunsdfdi
1:	jalr	$25
	mul.d	$f12,$f0,$f12

	move	$4,$18
	lw	$28,16($sp)
	move	$5,$17
	move	$6,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$3

	lw	$28,16($sp)
	move	$18,$2
	move	$17,$3
	lw	$2,%got($LC2)($28)
	lw	$25,%call16(__fixunssfdi)($28)
	lwc1	$f12,%lo($LC2)($2)
	.reloc	1f,R_MIPS_JALR,__fixunssfdi
1:	jalr	$25
	mul.s	$f12,$f20,$f12

	move	$4,$18
	lw	$28,16($sp)
	move	$5,$17
	move	$6,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$3

	mtc1	$16,$f0
	lw	$28,16($sp)
	move	$5,$3
	move	$4,$2
	bgez	$16,$L23
	cvt.d.w	$f0,$f0

	lw	$2,%got($LC3)($28)
	ldc1	$f2,%lo($LC3)($2)
	add.d	$f0,$f0,$f2
$L23:
	lw	$2,%got($LC5)($28)
	ldc1	$f2,%lo($LC5)($2)
	lw	$2,%got($LC4)($28)
	ldc1	$f4,%lo($LC4)($2)
	mul.d	$f0,$f0,$f4
	c.le.d	$fcc0,$f2,$f0
	bc1t	$fcc0,$L24
	li	$2,-2147483648			# 0xffffffff80000000

	trunc.w.d $f0,$f0
	mfc1	$6,$f0
$L25:
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$0

	mtc1	$16,$f0
	lw	$28,16($sp)
	move	$4,$2
	ldc1	$f20,64($sp)
	move	$5,$3
	lw	$31,60($sp)
	lw	$21,56($sp)
	lw	$2,%got($LC6)($28)
	lw	$20,52($sp)
	lw	$19,48($sp)
	cvt.s.w	$f0,$f0
	lwc1	$f2,%lo($LC6)($2)
	lw	$18,44($sp)
	lw	$17,40($sp)
	lw	$16,36($sp)
	addiu	$sp,$sp,72
	lw	$25,%call16(mix)($28)
	mul.s	$f0,$f0,$f2
	trunc.w.s $f0,$f0
	mfc1	$6,$f0
	.reloc	1f,R_MIPS_JALR,mix
1:	jr	$25
	sra	$7,$6,31

$L24:
	sub.d	$f0,$f0,$f2
	trunc.w.d $f0,$f0
	mfc1	$6,$f0
	b	$L25
	or	$6,$6,$2

	.set	macro
	.set	reorder
	.end	conversions
	.size	conversions, .-conversions
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	polynomial.constprop.0
	.type	polynomial.constprop.0, @function
polynomial.constprop.0:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	mtc1	$6,$f4
	blez	$4,$L30
	mthc1	$7,$f4

	lw	$2,%got(terms.0)($28)
	sll	$4,$4,3
	mtc1	$0,$f0
	addiu	$2,$2,%lo(terms.0)
	addu	$3,$4,$2
	mthc1	$0,$f0
$L29:
	ldc1	$f2,0($2)
	addiu	$2,$2,8
	mul.d	$f0,$f4,$f0
	bne	$2,$3,$L29
	add.d	$f0,$f0,$f2

	jr	$31
	nop

$L30:
	mtc1	$0,$f0
	jr	$31
	mthc1	$0,$f0

	.set	macro
	.set	reorder
	.end	polynomial.constprop.0
	.size	polynomial.constprop.0, .-polynomial.constprop.0
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	blend.constprop.0
	.type	blend.constprop.0, @function
blend.constprop.0:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	mtc1	$4,$f0
	lw	$2,%got($LC7)($28)
	ldc1	$f6,16($sp)
	mtc1	$6,$f4
	sw	$6,8($sp)
	lwc1	$f2,%lo($LC7)($2)
	lw	$2,%got($LC8)($28)
	sw	$7,12($sp)
	cvt.s.w	$f0,$f0
	mthc1	$7,$f4
	mul.s	$f0,$f0,$f2
	ldc1	$f2,%lo($LC8)($2)
	c.lt.d	$fcc0,$f6,$f4
	div.d	$f2,$f4,$f2
	cvt.d.s	$f0,$f0
	bc1t	$fcc0,$L33
	sub.d	$f0,$f0,$f2

	lw	$2,8($sp)
	lw	$3,12($sp)
	sw	$2,16($sp)
	li	$2,-2147483648			# 0xffffffff80000000
	xor	$2,$3,$2
	sw	$2,20($sp)
$L33:
	ldc1	$f2,16($sp)
	jr	$31
	add.d	$f0,$f0,$f2

	.set	macro
	.set	reorder
	.end	blend.constprop.0
	.size	blend.constprop.0, .-blend.constprop.0
	.section	.rodata.str1.4,"aMS",@progbits,1
	.align	2
$LC9:
	.ascii	"comparisons %X\000"
	.align	2
$LC10:
	.ascii	"arithmetic %f %f\000"
	.align	2
$LC11:
	.ascii	"conversions %X\000"
	.text
	.align	2
	.globl	reals
	.set	nomips16
	.set	nomicromips
	.ent	reals
	.type	reals, @function
reals:
	.frame	$sp,88,$31		# vars= 8, regs= 10/2, args= 24, gp= 8
	.mask	0xc0ff0000,-12
	.fmask	0x00300000,-8
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-88
	lw	$2,%got(specials)($28)
	sdc1	$f20,80($sp)
	sw	$18,48($sp)
	sw	$19,52($sp)
	sw	$23,68($sp)
	addiu	$23,$2,%lo(specials)
	sw	$17,44($sp)
	li	$17,-859045888			# 0xffffffffcccc0000
	sw	$2,36($sp)
	sw	$fp,72($sp)
	move	$fp,$0
	sw	$22,64($sp)
	li	$22,25			# 0x19
	sw	$21,60($sp)
	move	$21,$0
	sw	$20,56($sp)
	move	$20,$0
	lw	$18,%got(compare_floats)($28)
	ori	$17,$17,0xcccd
	lw	$19,%got(compare_doubles)($28)
	.cprestore	24
	addiu	$2,$18,%lo(compare_floats)
	sw	$31,76($sp)
	addiu	$19,$19,%lo(compare_doubles)
	sw	$16,40($sp)
	sw	$2,32($sp)
$L35:
	multu	$fp,$17
	move	$25,$19
	mfhi	$2
	srl	$2,$2,2
	sll	$16,$2,2
	sll	$9,$2,3
	addu	$16,$16,$2
	addu	$18,$23,$9
	subu	$16,$fp,$16
	ldc1	$f12,0($18)
	addiu	$fp,$fp,1
	sll	$16,$16,3
	addu	$16,$23,$16
	ldc1	$f14,0($16)
	.reloc	1f,R_MIPS_JALR,compare_doubles
1:	jalr	$25
	nop

	move	$4,$21
	lw	$28,24($sp)
	sra	$7,$2,31
	move	$5,$20
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$6,$2

	ldc1	$f12,0($18)
	move	$9,$3
	lw	$25,32($sp)
	move	$10,$2
	ldc1	$f14,0($16)
	cvt.s.d	$f12,$f12
	jalr	$25
	cvt.s.d	$f14,$f14

	move	$4,$10
	lw	$28,24($sp)
	sra	$7,$2,31
	move	$6,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$9

	lw	$28,24($sp)
	move	$20,$3
	bne	$fp,$22,$L35
	move	$21,$2

	lw	$4,%got($LC9)($28)
	move	$7,$3
	lw	$25,%call16(print)($28)
	move	$6,$2
	move	$17,$0
	addiu	$4,$4,%lo($LC9)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	li	$19,200			# 0xc8

	lw	$28,24($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	li	$4,3			# 0x3

	lw	$16,36($sp)
	move	$4,$2
	lw	$28,24($sp)
	lw	$6,%lo(specials)($16)
	lw	$7,%lo(specials+4)($16)
	ldc1	$f0,16($23)
	lw	$25,%got(blend.constprop.0)($28)
	addiu	$25,$25,%lo(blend.constprop.0)
	.reloc	1f,R_MIPS_JALR,blend.constprop.0
1:	jalr	$25
	sdc1	$f0,16($sp)

	li	$4,4			# 0x4
	lw	$28,24($sp)
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	mov.d	$f20,$f0

	lw	$28,24($sp)
	move	$4,$2
	lw	$6,%lo(specials)($16)
	lw	$7,%lo(specials+4)($16)
	lw	$25,%got(polynomial.constprop.0)($28)
	addiu	$25,$25,%lo(polynomial.constprop.0)
	.reloc	1f,R_MIPS_JALR,polynomial.constprop.0
1:	jalr	$25
	nop

	mfc1	$6,$f20
	lw	$28,24($sp)
	mfhc1	$7,$f20
	sdc1	$f0,16($sp)
	lw	$4,%got($LC10)($28)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC10)

	lw	$28,24($sp)
	lw	$18,%got(conversions)($28)
	addiu	$18,$18,%lo(conversions)
$L37:
	lw	$25,%call16(random_word)($28)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	nop

	lw	$28,24($sp)
	lw	$25,%call16(random_word)($28)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	move	$16,$2

	andi	$7,$17,0x3f
	sll	$3,$16,1
	nor	$4,$0,$7
	sll	$3,$3,$4
	srl	$6,$2,$7
	srl	$7,$16,$7
	andi	$2,$17,0x20
	or	$6,$3,$6
	movn	$6,$7,$2
	andi	$3,$17,0x40
	move	$4,$21
	movn	$7,$0,$2
	addiu	$17,$17,1
	move	$5,$20
	beq	$3,$0,$L36
	sltu	$2,$0,$6

	subu	$7,$0,$7
	subu	$6,$0,$6
	subu	$7,$7,$2
$L36:
	move	$25,$18
	.reloc	1f,R_MIPS_JALR,conversions
1:	jalr	$25
	nop

	lw	$28,24($sp)
	move	$20,$3
	bne	$17,$19,$L37
	move	$21,$2

	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$4,$0

	li	$3,1073741824			# 0x40000000
	sra	$7,$2,31
	addiu	$3,$3,64
	addiu	$6,$2,1
	addu	$7,$7,$3
	sltu	$2,$6,$2
	addu	$7,$2,$7
	move	$5,$20
	move	$25,$18
	.reloc	1f,R_MIPS_JALR,conversions
1:	jalr	$25
	move	$4,$21

	move	$4,$0
	lw	$28,24($sp)
	move	$16,$3
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$17,$2

	li	$3,-2147483648			# 0xffffffff80000000
	sra	$7,$2,31
	addiu	$3,$3,128
	addiu	$6,$2,1
	addu	$7,$7,$3
	sltu	$2,$6,$2
	addu	$7,$2,$7
	move	$4,$17
	move	$25,$18
	.reloc	1f,R_MIPS_JALR,conversions
1:	jalr	$25
	move	$5,$16

	lw	$28,24($sp)
	move	$6,$2
	ldc1	$f20,80($sp)
	move	$7,$3
	lw	$31,76($sp)
	lw	$fp,72($sp)
	lw	$4,%got($LC11)($28)
	lw	$23,68($sp)
	lw	$22,64($sp)
	lw	$21,60($sp)
	addiu	$4,$4,%lo($LC11)
	lw	$20,56($sp)
	lw	$19,52($sp)
	lw	$18,48($sp)
	lw	$17,44($sp)
	lw	$16,40($sp)
	lw	$25,%call16(print)($28)
	.reloc	1f,R_MIPS_JALR,print
1:	jr	$25
	addiu	$sp,$sp,88

	.set	macro
	.set	reorder
	.end	reals
	.size	reals, .-reals
	.rdata
	.align	3
	.type	terms.0, @object
	.size	terms.0, 32
terms.0:
	.word	-1717986918
	.word	1069128089
	.word	0
	.word	-1073479680
	.word	536870912
	.word	1107468383
	.word	0
	.word	1074397184
	.data
	.align	3
	.type	specials, @object
	.size	specials, 40
specials:
	.word	0
	.word	-1074266112
	.word	0
	.word	0
	.word	0
	.word	1073741824
	.word	0
	.word	2146435072
	.word	-1
	.word	2146959359
	.section	.rodata.cst8,"aM",@progbits,8
	.align	3
$LC0:
	.word	0
	.word	1074266112
	.align	3
$LC1:
	.word	0
	.word	1072168960
	.section	.rodata.cst4,"aM",@progbits,4
	.align	2
$LC2:
	.word	1061158912
	.section	.rodata.cst8
	.align	3
$LC3:
	.word	0
	.word	1106247680
	.align	3
$LC4:
	.word	-858993459
	.word	1072483532
	.align	3
$LC5:
	.word	0
	.word	1105199104
	.section	.rodata.cst4
	.align	2
$LC6:
	.word	1063675494
	.align	2
$LC7:
	.word	1036831949
	.section	.rodata.cst8
	.align	3
$LC8:
	.word	0
	.word	1075576832
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
