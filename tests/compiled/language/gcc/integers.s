	.file	1 "integers.c"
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
	.ent	random_wide
	.type	random_wide, @function
random_wide:
	.frame	$sp,40,$31		# vars= 0, regs= 3/0, args= 16, gp= 8
	.mask	0x80030000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-40
	lw	$25,%call16(random_word)($28)
	sw	$31,36($sp)
	.cprestore	16
	sw	$17,32($sp)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	sw	$16,28($sp)

	lw	$28,16($sp)
	lw	$25,%call16(random_word)($28)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	move	$16,$2

	lw	$28,16($sp)
	lw	$25,%call16(random_word)($28)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	move	$17,$2

	move	$4,$2
	andi	$2,$2,0x100
	beq	$2,$0,$L13
	andi	$2,$4,0x200

	ext	$7,$4,10,6
	li	$2,-1			# 0xffffffffffffffff
	li	$6,-2			# 0xfffffffffffffffe
	nor	$5,$0,$7
	sll	$6,$6,$5
	srl	$3,$4,10
	srl	$5,$2,$7
	andi	$3,$3,0x20
	move	$2,$5
	or	$5,$6,$5
	movn	$5,$2,$3
	movn	$2,$0,$3
	or	$17,$17,$5
	or	$16,$16,$2
	andi	$2,$4,0x200
$L13:
	beq	$2,$0,$L3
	li	$2,-1			# 0xffffffffffffffff

	ext	$7,$4,16,6
	srl	$6,$2,1
	nor	$5,$0,$7
	srl	$6,$6,$5
	srl	$3,$4,16
	sll	$5,$2,$7
	andi	$3,$3,0x20
	move	$2,$5
	or	$5,$6,$5
	movn	$5,$2,$3
	movn	$2,$0,$3
	and	$16,$16,$5
	and	$17,$17,$2
$L3:
	andi	$3,$4,0x3f
	sll	$5,$16,1
	nor	$2,$0,$3
	sll	$5,$5,$2
	srl	$2,$17,$3
	srl	$3,$16,$3
	andi	$6,$4,0x20
	or	$2,$5,$2
	movn	$2,$3,$6
	bgez	$4,$L1
	movn	$3,$0,$6

	subu	$3,$0,$3
	sltu	$4,$0,$2
	subu	$3,$3,$4
	subu	$2,$0,$2
$L1:
	lw	$31,36($sp)
	lw	$17,32($sp)
	lw	$16,28($sp)
	jr	$31
	addiu	$sp,$sp,40

	.set	macro
	.set	reorder
	.end	random_wide
	.size	random_wide, .-random_wide
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	narrow
	.type	narrow, @function
narrow:
	.frame	$sp,40,$31		# vars= 0, regs= 3/0, args= 16, gp= 8
	.mask	0x80030000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-40
	lw	$25,%call16(mix)($28)
	seh	$2,$7
	sw	$16,28($sp)
	move	$16,$6
	seb	$6,$6
	sw	$17,32($sp)
	addu	$6,$6,$2
	sw	$31,36($sp)
	andi	$2,$7,0xff
	.cprestore	16
	addu	$6,$6,$2
	move	$17,$7
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	ror	$6,$16,7
	lw	$28,16($sp)
	move	$7,$0
	move	$4,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$3

	subu	$6,$0,$17
	lw	$28,16($sp)
	move	$7,$0
	ror	$6,$16,$6
	move	$4,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$3

	multu	$16,$17
	madd	$16,$17
	lw	$28,16($sp)
	move	$4,$2
	move	$5,$3
	mflo	$6
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	mfhi	$7

	sra	$7,$16,31
	move	$5,$3
	lw	$28,16($sp)
	li	$3,-859045888			# 0xffffffffcccc0000
	move	$4,$2
	ori	$3,$3,0xcccd
	multu	$16,$3
	lw	$25,%call16(mix)($28)
	li	$2,-1840709632			# 0xffffffff92490000
	addiu	$2,$2,9363
	mfhi	$3
	mult	$16,$2
	mfhi	$2
	srl	$3,$3,3
	sll	$6,$3,2
	addu	$3,$6,$3
	addu	$2,$2,$16
	sll	$3,$3,1
	sra	$2,$2,2
	subu	$3,$16,$3
	subu	$2,$2,$7
	wsbh	$6,$16
	addu	$2,$2,$3
	ror	$6,$6,16
	move	$7,$0
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	addu	$6,$2,$6

	bgtz	$17,$L17
	lw	$28,16($sp)

	lw	$31,36($sp)
	lw	$17,32($sp)
	lw	$16,28($sp)
	jr	$31
	addiu	$sp,$sp,40

$L17:
	teq	$17,$0,7
	div	$0,$16,$17
	lw	$31,36($sp)
	move	$5,$3
	lw	$25,%call16(mix)($28)
	move	$4,$2
	move	$7,$0
	mfhi	$3
	mflo	$2
	teq	$17,$0,7
	divu	$0,$16,$17
	lw	$17,32($sp)
	lw	$16,28($sp)
	addiu	$sp,$sp,40
	xor	$2,$2,$3
	mflo	$6
	.reloc	1f,R_MIPS_JALR,mix
1:	jr	$25
	xor	$6,$2,$6

	.set	macro
	.set	reorder
	.end	narrow
	.size	narrow, .-narrow
	.globl	__popcountdi2
	.globl	__popcountsi2
	.globl	__paritydi2
	.globl	__paritysi2
	.globl	__ffsdi2
	.globl	__ctzdi2
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	bits
	.type	bits, @function
bits:
	.frame	$sp,56,$31		# vars= 0, regs= 7/0, args= 16, gp= 8
	.mask	0x803f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-56
	lw	$25,%call16(__popcountdi2)($28)
	sw	$31,52($sp)
	.cprestore	16
	sw	$21,48($sp)
	sw	$20,44($sp)
	li	$20,100			# 0x64
	sw	$19,40($sp)
	move	$19,$4
	sw	$18,36($sp)
	move	$4,$6
	move	$18,$5
	sw	$17,32($sp)
	move	$5,$7
	sw	$16,28($sp)
	move	$17,$7
	.reloc	1f,R_MIPS_JALR,__popcountdi2
1:	jalr	$25
	move	$16,$6

	lw	$28,16($sp)
	move	$4,$16
	lw	$25,%call16(__popcountsi2)($28)
	.reloc	1f,R_MIPS_JALR,__popcountsi2
1:	jalr	$25
	move	$21,$2

	move	$4,$19
	mul	$3,$2,$20
	lw	$28,16($sp)
	move	$5,$18
	lw	$25,%call16(mix)($28)
	addu	$6,$3,$21
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	move	$5,$17
	lw	$28,16($sp)
	move	$4,$16
	move	$19,$3
	lw	$25,%call16(__paritydi2)($28)
	.reloc	1f,R_MIPS_JALR,__paritydi2
1:	jalr	$25
	move	$21,$2

	move	$4,$16
	lw	$28,16($sp)
	lw	$25,%call16(__paritysi2)($28)
	.reloc	1f,R_MIPS_JALR,__paritysi2
1:	jalr	$25
	move	$18,$2

	move	$5,$19
	lw	$28,16($sp)
	sll	$6,$2,1
	move	$4,$21
	addu	$6,$6,$18
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	move	$4,$16
	lw	$28,16($sp)
	move	$5,$17
	move	$18,$3
	lw	$25,%call16(__ffsdi2)($28)
	.reloc	1f,R_MIPS_JALR,__ffsdi2
1:	jalr	$25
	move	$19,$2

	subu	$3,$0,$16
	li	$6,32			# 0x20
	lw	$28,16($sp)
	and	$3,$3,$16
	clz	$3,$3
	move	$4,$19
	subu	$6,$6,$3
	lw	$25,%call16(mix)($28)
	move	$5,$18
	mul	$3,$6,$20
	addu	$6,$3,$2
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	or	$4,$16,$17
	lw	$28,16($sp)
	move	$18,$3
	bne	$4,$0,$L27
	move	$19,$2

$L19:
	wsbh	$6,$17
	lw	$31,52($sp)
	wsbh	$7,$16
	lw	$21,48($sp)
	lw	$20,44($sp)
	move	$4,$19
	lw	$17,32($sp)
	move	$5,$18
	lw	$19,40($sp)
	ror	$6,$6,16
	lw	$18,36($sp)
	ror	$7,$7,16
	lw	$16,28($sp)
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jr	$25
	addiu	$sp,$sp,56

$L27:
	beq	$17,$0,$L21
	clz	$20,$16

	clz	$20,$17
$L22:
	lw	$25,%call16(__ctzdi2)($28)
	move	$4,$16
	.reloc	1f,R_MIPS_JALR,__ctzdi2
1:	jalr	$25
	move	$5,$17

	li	$3,100			# 0x64
	lw	$28,16($sp)
	move	$5,$18
	mul	$4,$2,$3
	lw	$25,%call16(mix)($28)
	addu	$6,$4,$20
	move	$4,$19
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	lw	$28,16($sp)
	move	$18,$3
	b	$L19
	move	$19,$2

$L21:
	b	$L22
	addiu	$20,$20,32

	.set	macro
	.set	reorder
	.end	bits
	.size	bits, .-bits
	.globl	__udivdi3
	.globl	__umoddi3
	.globl	__divdi3
	.globl	__moddi3
	.section	.rodata.str1.4,"aMS",@progbits,1
	.align	2
$LC0:
	.ascii	"words %X\012counts %X\012shifts %X\000"
	.align	2
$LC1:
	.ascii	"division %X %X\000"
	.text
	.align	2
	.globl	integers
	.set	nomips16
	.set	nomicromips
	.ent	integers
	.type	integers, @function
integers:
	.frame	$sp,128,$31		# vars= 48, regs= 10/0, args= 32, gp= 8
	.mask	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	lw	$2,%got(random_wide)($28)
	addiu	$sp,$sp,-128
	addiu	$2,$2,%lo(random_wide)
	.cprestore	32
	sw	$fp,120($sp)
	li	$fp,200			# 0xc8
	sw	$2,60($sp)
	lw	$2,%got(narrow)($28)
	sw	$22,112($sp)
	move	$22,$0
	sw	$31,124($sp)
	addiu	$2,$2,%lo(narrow)
	sw	$23,116($sp)
	sw	$21,108($sp)
	sw	$2,68($sp)
	lw	$2,%got(bits)($28)
	sw	$20,104($sp)
	sw	$19,100($sp)
	addiu	$2,$2,%lo(bits)
	sw	$18,96($sp)
	sw	$17,92($sp)
	sw	$16,88($sp)
	sw	$0,72($sp)
	sw	$0,76($sp)
	sw	$0,80($sp)
	sw	$0,84($sp)
	sw	$0,40($sp)
	sw	$0,52($sp)
	sw	$0,56($sp)
	sw	$0,44($sp)
	sw	$0,48($sp)
	b	$L32
	sw	$2,64($sp)

$L29:
	addiu	$fp,$fp,-1
$L41:
	beq	$fp,$0,$L42
	lw	$2,40($sp)

$L32:
	lw	$25,60($sp)
	jalr	$25
	nop

	lw	$25,60($sp)
	move	$18,$3
	jalr	$25
	move	$17,$2

	lw	$28,32($sp)
	move	$20,$3
	lw	$25,%call16(random_word)($28)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	move	$19,$2

	move	$7,$19
	lw	$4,44($sp)
	move	$6,$17
	lw	$5,48($sp)
	move	$16,$2
	lw	$25,68($sp)
	andi	$21,$16,0x3f
	nor	$23,$0,$21
	jalr	$25
	andi	$16,$16,0x20

	move	$6,$17
	lw	$4,52($sp)
	move	$7,$18
	lw	$5,56($sp)
	lw	$25,64($sp)
	sw	$2,44($sp)
	jalr	$25
	sw	$3,48($sp)

	srl	$4,$17,1
	lw	$28,32($sp)
	sll	$5,$17,$21
	srl	$4,$4,$23
	sw	$2,52($sp)
	sll	$7,$18,$21
	sw	$3,56($sp)
	move	$6,$5
	or	$7,$4,$7
	movn	$6,$0,$16
	movn	$7,$5,$16
	move	$5,$22
	sll	$22,$18,1
	lw	$25,%call16(mix)($28)
	lw	$4,40($sp)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sll	$22,$22,$23

	srl	$6,$17,$21
	lw	$28,32($sp)
	srl	$7,$18,$21
	or	$6,$22,$6
	movn	$6,$7,$16
	move	$4,$2
	move	$5,$3
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	movn	$7,$0,$16

	srl	$6,$17,$21
	lw	$28,32($sp)
	move	$4,$2
	sra	$7,$18,$21
	sra	$2,$18,31
	or	$6,$22,$6
	movn	$6,$7,$16
	move	$5,$3
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	movn	$7,$2,$16

	or	$4,$19,$20
	lw	$28,32($sp)
	move	$22,$3
	beq	$4,$0,$L29
	sw	$2,40($sp)

	lw	$25,%call16(__udivdi3)($28)
	move	$6,$19
	move	$7,$20
	move	$4,$17
	.reloc	1f,R_MIPS_JALR,__udivdi3
1:	jalr	$25
	move	$5,$18

	lw	$28,32($sp)
	move	$6,$2
	lw	$5,84($sp)
	move	$7,$3
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	lw	$4,80($sp)

	move	$4,$0
	lw	$28,32($sp)
	move	$21,$3
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$16,$2

	move	$6,$19
	lw	$28,32($sp)
	sra	$5,$2,31
	addu	$4,$2,$17
	addu	$5,$5,$18
	sltu	$2,$4,$2
	lw	$25,%call16(__umoddi3)($28)
	addu	$5,$2,$5
	.reloc	1f,R_MIPS_JALR,__umoddi3
1:	jalr	$25
	move	$7,$20

	move	$4,$16
	lw	$28,32($sp)
	move	$5,$21
	move	$6,$2
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$3

	addiu	$5,$19,1
	lw	$28,32($sp)
	sltu	$4,$5,$19
	sw	$2,80($sp)
	addu	$4,$4,$20
	beq	$4,$0,$L40
	sw	$3,84($sp)

	lw	$25,%call16(__divdi3)($28)
$L43:
	move	$6,$19
	move	$7,$20
	move	$4,$17
	.reloc	1f,R_MIPS_JALR,__divdi3
1:	jalr	$25
	move	$5,$18

	addiu	$fp,$fp,-1
	lw	$28,32($sp)
	move	$6,$2
	lw	$5,76($sp)
	move	$7,$3
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	lw	$4,72($sp)

	move	$4,$0
	lw	$28,32($sp)
	move	$21,$3
	lw	$25,%call16(hide)($28)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	move	$16,$2

	move	$6,$19
	lw	$28,32($sp)
	sra	$5,$2,31
	addu	$4,$2,$17
	addu	$5,$5,$18
	sltu	$2,$4,$2
	lw	$25,%call16(__moddi3)($28)
	addu	$5,$2,$5
	.reloc	1f,R_MIPS_JALR,__moddi3
1:	jalr	$25
	move	$7,$20

	move	$4,$16
	lw	$28,32($sp)
	move	$6,$2
	move	$7,$3
	lw	$25,%call16(mix)($28)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$21

	lw	$28,32($sp)
	sw	$2,72($sp)
	bne	$fp,$0,$L32
	sw	$3,76($sp)

	lw	$2,40($sp)
$L42:
	lw	$4,%got($LC0)($28)
	lw	$25,%call16(print)($28)
	lw	$6,44($sp)
	lw	$7,48($sp)
	addiu	$4,$4,%lo($LC0)
	sw	$2,24($sp)
	lw	$2,52($sp)
	sw	$22,28($sp)
	sw	$2,16($sp)
	lw	$2,56($sp)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	sw	$2,20($sp)

	lw	$28,32($sp)
	lw	$2,72($sp)
	lw	$6,80($sp)
	lw	$7,84($sp)
	lw	$4,%got($LC1)($28)
	lw	$25,%call16(print)($28)
	sw	$2,16($sp)
	lw	$2,76($sp)
	addiu	$4,$4,%lo($LC1)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	sw	$2,20($sp)

	lw	$31,124($sp)
	lw	$fp,120($sp)
	lw	$23,116($sp)
	lw	$22,112($sp)
	lw	$21,108($sp)
	lw	$20,104($sp)
	lw	$19,100($sp)
	lw	$18,96($sp)
	lw	$17,92($sp)
	lw	$16,88($sp)
	jr	$31
	addiu	$sp,$sp,128

$L40:
	sltu	$5,$5,2
	beq	$5,$0,$L43
	lw	$25,%call16(__divdi3)($28)

	b	$L41
	addiu	$fp,$fp,-1

	.set	macro
	.set	reorder
	.end	integers
	.size	integers, .-integers
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
