	.section .mdebug.abi32
	.previous
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.module	arch=mips32r2
	.abicalls
	.text
$Ltext0:
	.cfi_sections	.debug_frame
	.file 1 "integers.c"
	.globl	__lshrdi3
	.globl	__ashldi3
	.align	2
$LFB1 = .
	.loc 1 5 39
	.cfi_startproc
	.set	nomips16
	.set	nomicromips
	.ent	random_wide
	.type	random_wide, @function
random_wide:
	.frame	$sp,48,$31		# vars= 0, regs= 5/0, args= 16, gp= 8
	.mask	0x800f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-48
	.cfi_def_cfa_offset 48
	sw	$17,32($sp)
	.cfi_offset 17, -16
	.loc 1 6 22
	lui	$17,%call_hi(random_word)
	.loc 1 5 39
	sw	$31,44($sp)
	.loc 1 6 22
	addu	$17,$17,$28
	.loc 1 5 39
	.cprestore	16
	sw	$19,40($sp)
	.cfi_offset 31, -4
	.cfi_offset 19, -8
	lui	$19,%call_hi(__lshrdi3)
	sw	$18,36($sp)
	.cfi_offset 18, -12
	.loc 1 6 22
	lw	$25,%call_lo(random_word)($17)
	.cfi_offset 16, -20
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	sw	$16,28($sp)

	lw	$28,16($sp)
	.loc 1 7 14
	lw	$25,%call_lo(random_word)($17)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	move	$16,$2

	lw	$28,16($sp)
	.loc 1 8 17
	lw	$25,%call_lo(random_word)($17)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	move	$18,$2

	move	$17,$2
	.loc 1 9 15
	andi	$2,$2,0x100
	.loc 1 9 8
	beq	$2,$0,$L2
	lw	$28,16($sp)

	.loc 1 9 39 discriminator 1
	addu	$25,$19,$28
	ext	$6,$17,10,6
	li	$4,-1			# 0xffffffffffffffff
	lw	$25,%call_lo(__lshrdi3)($25)
	.reloc	1f,R_MIPS_JALR,__lshrdi3
1:	jalr	$25
	li	$5,-1			# 0xffffffffffffffff

	lw	$28,16($sp)
	.loc 1 9 30 discriminator 1
	or	$18,$18,$2
	or	$16,$16,$3
$L2:
	.loc 1 10 15
	andi	$2,$17,0x200
	.loc 1 10 8
	beq	$2,$0,$L12
	addu	$25,$19,$28

	.loc 1 10 39 discriminator 1
	lui	$25,%call_hi(__ashldi3)
	ext	$6,$17,16,6
	addu	$25,$25,$28
	li	$4,-1			# 0xffffffffffffffff
	lw	$25,%call_lo(__ashldi3)($25)
	.reloc	1f,R_MIPS_JALR,__ashldi3
1:	jalr	$25
	li	$5,-1			# 0xffffffffffffffff

	lw	$28,16($sp)
	.loc 1 10 30 discriminator 1
	and	$18,$18,$2
	and	$16,$16,$3
	.loc 1 11 11
	addu	$25,$19,$28
$L12:
	move	$4,$18
	move	$5,$16
	lw	$25,%call_lo(__lshrdi3)($25)
	.reloc	1f,R_MIPS_JALR,__lshrdi3
1:	jalr	$25
	andi	$6,$17,0x3f

	move	$4,$2
	.loc 1 12 33
	bgez	$17,$L1
	move	$5,$3

	.loc 1 12 33 is_stmt 0 discriminator 1
	subu	$3,$0,$3
	sltu	$5,$0,$2
	subu	$5,$3,$5
	subu	$2,$0,$4
$L1:
	.loc 1 13 1 is_stmt 1
	lw	$31,44($sp)
	move	$3,$5
	lw	$19,40($sp)
	lw	$18,36($sp)
	lw	$17,32($sp)
	lw	$16,28($sp)
	jr	$31
	addiu	$sp,$sp,48

	.cfi_def_cfa_offset 0
	.cfi_restore 16
	.cfi_restore 17
	.cfi_restore 18
	.cfi_restore 19
	.cfi_restore 31
	.set	macro
	.set	reorder
	.end	random_wide
	.cfi_endproc
$LFE1:
	.size	random_wide, .-random_wide
	.align	2
$LFB2 = .
	.loc 1 15 52
	.cfi_startproc
	.set	nomips16
	.set	nomicromips
	.ent	narrow
	.type	narrow, @function
narrow:
	.frame	$sp,40,$31		# vars= 0, regs= 4/0, args= 16, gp= 8
	.mask	0x80070000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-40
	.cfi_def_cfa_offset 40
	.loc 1 16 39
	seh	$2,$7
	.loc 1 15 52
	sw	$18,32($sp)
	.cfi_offset 18, -8
	.loc 1 16 12
	lui	$18,%call_hi(mix)
	.loc 1 15 52
	sw	$16,24($sp)
	.cfi_offset 16, -16
	move	$16,$6
	.loc 1 16 22
	seb	$6,$6
	.loc 1 15 52
	sw	$17,28($sp)
	.loc 1 16 12
	addu	$18,$18,$28
	.loc 1 15 52
	sw	$31,36($sp)
	.loc 1 16 37
	addu	$6,$6,$2
	.loc 1 15 52
	.cprestore	16
	.loc 1 16 48
	andi	$2,$7,0xff
	.loc 1 15 52
	.cfi_offset 17, -12
	.cfi_offset 31, -4
	.loc 1 16 48
	addu	$6,$6,$2
	.loc 1 16 12
	lw	$25,%call_lo(mix)($18)
	.loc 1 15 52
	move	$17,$7
	.loc 1 16 12
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	.loc 1 17 34
	ror	$6,$16,7
	.loc 1 17 12
	lw	$25,%call_lo(mix)($18)
	move	$7,$0
	.loc 1 16 12
	lw	$28,16($sp)
	.loc 1 17 12
	move	$4,$2
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$3

	.loc 1 18 41
	subu	$6,$0,$17
	.loc 1 17 12
	lw	$28,16($sp)
	.loc 1 18 12
	move	$7,$0
	lw	$25,%call_lo(mix)($18)
	ror	$6,$16,$6
	move	$4,$2
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$3

	.loc 1 19 47
	multu	$16,$17
	.loc 1 18 12
	.loc 1 19 12
	madd	$16,$17
	lw	$25,%call_lo(mix)($18)
	.loc 1 18 12
	lw	$28,16($sp)
	.loc 1 19 12
	move	$4,$2
	move	$5,$3
	mflo	$6
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	mfhi	$7

	.loc 1 20 44
	wsbh	$5,$16
	.loc 1 19 12
	move	$9,$3
	lw	$28,16($sp)
	.loc 1 20 24
	li	$3,7			# 0x7
	.loc 1 20 12
	lw	$25,%call_lo(mix)($18)
	.loc 1 20 44
	ror	$5,$5,16
	.loc 1 20 24
	teq	$3,$0,7
	div	$0,$16,$3
	.loc 1 20 37
	li	$3,10			# 0xa
	.loc 1 19 12
	move	$8,$2
	.loc 1 20 12
	move	$7,$0
	move	$4,$8
	.loc 1 20 24
	mflo	$6
	.loc 1 20 37
	teq	$3,$0,7
	divu	$0,$16,$3
	mfhi	$3
	.loc 1 20 28
	addu	$6,$6,$3
	.loc 1 20 12
	addu	$6,$6,$5
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$9

	.loc 1 21 8
	blez	$17,$L13
	lw	$28,16($sp)

	teq	$17,$0,7
	div	$0,$16,$17
	.loc 1 23 1 discriminator 1
	lw	$31,36($sp)
	move	$5,$3
	.loc 1 21 23 discriminator 1
	lw	$25,%call_lo(mix)($18)
	move	$4,$2
	.loc 1 23 1 discriminator 1
	lw	$18,32($sp)
	.loc 1 21 23 discriminator 1
	move	$7,$0
	mfhi	$3
	mflo	$2
	.loc 1 21 56 discriminator 1
	teq	$17,$0,7
	divu	$0,$16,$17
	.loc 1 23 1 discriminator 1
	lw	$17,28($sp)
	lw	$16,24($sp)
	addiu	$sp,$sp,40
	.cfi_remember_state
	.cfi_restore 16
	.cfi_restore 17
	.cfi_restore 18
	.cfi_restore 31
	.cfi_def_cfa_offset 0
	.loc 1 21 39 discriminator 1
	xor	$2,$2,$3
	.loc 1 21 56 discriminator 1
	mflo	$6
	.loc 1 21 23 discriminator 1
	.reloc	1f,R_MIPS_JALR,mix
1:	jr	$25
	xor	$6,$2,$6

$L13:
	.cfi_restore_state
	.loc 1 23 1
	lw	$31,36($sp)
	lw	$18,32($sp)
	lw	$17,28($sp)
	lw	$16,24($sp)
	jr	$31
	addiu	$sp,$sp,40

	.cfi_def_cfa_offset 0
	.cfi_restore 16
	.cfi_restore 17
	.cfi_restore 18
	.cfi_restore 31
	.set	macro
	.set	reorder
	.end	narrow
	.cfi_endproc
$LFE2:
	.size	narrow, .-narrow
	.globl	__popcountdi2
	.globl	__popcountsi2
	.globl	__paritydi2
	.globl	__paritysi2
	.globl	__ffsdi2
	.globl	__ctzdi2
	.align	2
$LFB3 = .
	.loc 1 25 43
	.cfi_startproc
	.set	nomips16
	.set	nomicromips
	.ent	bits
	.type	bits, @function
bits:
	.frame	$sp,64,$31		# vars= 0, regs= 9/0, args= 16, gp= 8
	.mask	0x80ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	.loc 1 26 22
	lui	$25,%call_hi(__popcountdi2)
	.loc 1 25 43
	addiu	$sp,$sp,-64
	.cfi_def_cfa_offset 64
	.loc 1 26 22
	addu	$25,$25,$28
	.loc 1 25 43
	sw	$31,60($sp)
	.cprestore	16
	sw	$23,56($sp)
	sw	$22,52($sp)
	.cfi_offset 31, -4
	.cfi_offset 23, -8
	.cfi_offset 22, -12
	.loc 1 26 52
	li	$22,100			# 0x64
	.loc 1 25 43
	sw	$21,48($sp)
	sw	$20,44($sp)
	sw	$19,40($sp)
	.cfi_offset 21, -16
	.cfi_offset 20, -20
	.cfi_offset 19, -24
	move	$19,$4
	sw	$18,36($sp)
	.loc 1 26 22
	move	$4,$6
	.loc 1 25 43
	sw	$17,32($sp)
	.cfi_offset 18, -28
	.cfi_offset 17, -32
	move	$18,$5
	sw	$16,28($sp)
	.cfi_offset 16, -36
	.loc 1 26 22
	move	$5,$7
	lw	$25,%call_lo(__popcountdi2)($25)
	.loc 1 25 43
	move	$16,$6
	.loc 1 26 22
	.reloc	1f,R_MIPS_JALR,__popcountdi2
1:	jalr	$25
	move	$17,$7

	.loc 1 26 54
	lui	$25,%call_hi(__popcountsi2)
	.loc 1 26 22
	lw	$28,16($sp)
	.loc 1 26 54
	move	$4,$16
	addu	$25,$25,$28
	lw	$25,%call_lo(__popcountsi2)($25)
	.reloc	1f,R_MIPS_JALR,__popcountsi2
1:	jalr	$25
	move	$20,$2

	.loc 1 26 12
	move	$5,$18
	.loc 1 26 54
	.loc 1 26 46
	mul	$3,$2,$22
	.loc 1 26 54
	lw	$28,16($sp)
	.loc 1 26 12
	lui	$18,%call_hi(mix)
	move	$4,$19
	addu	$19,$18,$28
	lw	$25,%call_lo(mix)($19)
	.loc 1 26 46
	addu	$6,$3,$20
	.loc 1 26 12
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	.loc 1 27 22
	lui	$25,%call_hi(__paritydi2)
	.loc 1 26 12
	lw	$28,16($sp)
	.loc 1 27 22
	move	$5,$17
	move	$4,$16
	.loc 1 26 12
	move	$20,$3
	.loc 1 27 22
	addu	$25,$25,$28
	lw	$25,%call_lo(__paritydi2)($25)
	.reloc	1f,R_MIPS_JALR,__paritydi2
1:	jalr	$25
	move	$21,$2

	.loc 1 27 50
	lui	$25,%call_hi(__paritysi2)
	.loc 1 27 22
	lw	$28,16($sp)
	.loc 1 27 50
	move	$4,$16
	addu	$25,$25,$28
	lw	$25,%call_lo(__paritysi2)($25)
	.reloc	1f,R_MIPS_JALR,__paritysi2
1:	jalr	$25
	move	$23,$2

	.loc 1 27 12
	move	$4,$21
	.loc 1 27 48
	sll	$6,$2,1
	.loc 1 27 12
	lw	$25,%call_lo(mix)($19)
	.loc 1 27 50
	lw	$28,16($sp)
	.loc 1 27 12
	move	$5,$20
	.loc 1 27 44
	addu	$6,$6,$23
	.loc 1 27 12
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	.loc 1 28 22
	lui	$25,%call_hi(__ffsdi2)
	.loc 1 27 12
	lw	$28,16($sp)
	.loc 1 28 22
	move	$4,$16
	move	$5,$17
	.loc 1 27 12
	move	$20,$3
	.loc 1 28 22
	addu	$25,$25,$28
	lw	$25,%call_lo(__ffsdi2)($25)
	.reloc	1f,R_MIPS_JALR,__ffsdi2
1:	jalr	$25
	move	$21,$2

	.loc 1 28 49
	subu	$4,$0,$16
	.loc 1 28 22
	.loc 1 28 49
	li	$3,32			# 0x20
	.loc 1 28 12
	lw	$25,%call_lo(mix)($19)
	.loc 1 28 49
	and	$4,$4,$16
	.loc 1 28 22
	lw	$28,16($sp)
	.loc 1 28 49
	clz	$4,$4
	.loc 1 28 12
	move	$5,$20
	.loc 1 28 49
	subu	$3,$3,$4
	.loc 1 28 41
	mul	$4,$3,$22
	addu	$6,$4,$2
	.loc 1 28 12
	move	$4,$21
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	move	$20,$2
	lw	$28,16($sp)
	.loc 1 29 8
	or	$2,$16,$17
	beq	$2,$0,$L17
	move	$19,$3

	.loc 1 29 29
	bne	$17,$0,$L20
	clz	$21,$17

	.loc 1 29 29 is_stmt 0 discriminator 1
	clz	$21,$16
	addiu	$21,$21,32
$L20:
	.loc 1 29 56 is_stmt 1 discriminator 1
	lui	$25,%call_hi(__ctzdi2)
	move	$4,$16
	addu	$25,$25,$28
	lw	$25,%call_lo(__ctzdi2)($25)
	.reloc	1f,R_MIPS_JALR,__ctzdi2
1:	jalr	$25
	move	$5,$17

	.loc 1 29 48 discriminator 1
	li	$3,100			# 0x64
	.loc 1 29 56 discriminator 1
	lw	$28,16($sp)
	.loc 1 29 19 discriminator 1
	move	$5,$19
	.loc 1 29 48 discriminator 1
	mul	$4,$2,$3
	.loc 1 29 19 discriminator 1
	addu	$25,$18,$28
	lw	$25,%call_lo(mix)($25)
	.loc 1 29 48 discriminator 1
	addu	$6,$4,$21
	.loc 1 29 19 discriminator 1
	move	$4,$20
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	sra	$7,$6,31

	lw	$28,16($sp)
	move	$19,$3
	move	$20,$2
$L17:
	.loc 1 30 12
	addu	$25,$18,$28
	.loc 1 31 1
	lw	$31,60($sp)
	.loc 1 30 12
	wsbh	$6,$17
	.loc 1 31 1
	lw	$23,56($sp)
	.loc 1 30 12
	wsbh	$7,$16
	.loc 1 31 1
	lw	$22,52($sp)
	lw	$21,48($sp)
	.loc 1 30 12
	move	$4,$20
	.loc 1 31 1
	lw	$18,36($sp)
	.loc 1 30 12
	move	$5,$19
	.loc 1 31 1
	lw	$20,44($sp)
	.loc 1 30 12
	ror	$6,$6,16
	.loc 1 31 1
	lw	$19,40($sp)
	.loc 1 30 12
	ror	$7,$7,16
	.loc 1 31 1
	lw	$17,32($sp)
	lw	$16,28($sp)
	.loc 1 30 12
	lw	$25,%call_lo(mix)($25)
	.cfi_restore 16
	.cfi_restore 17
	.cfi_restore 18
	.cfi_restore 19
	.cfi_restore 20
	.cfi_restore 21
	.cfi_restore 22
	.cfi_restore 23
	.cfi_restore 31
	.reloc	1f,R_MIPS_JALR,mix
1:	jr	$25
	addiu	$sp,$sp,64

	.cfi_def_cfa_offset 0
	.set	macro
	.set	reorder
	.end	bits
	.cfi_endproc
$LFE3:
	.size	bits, .-bits
	.globl	__ashrdi3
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
$LFB4 = .
	.loc 1 33 21
	.cfi_startproc
	.set	nomips16
	.set	nomicromips
	.ent	integers
	.type	integers, @function
integers:
	.frame	$sp,136,$31		# vars= 56, regs= 10/0, args= 32, gp= 8
	.mask	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
$LBB2 = .
$LBB3 = .
	.loc 1 36 17
	lw	$2,%got(random_wide)($28)
$LBE3 = .
$LBE2 = .
	.loc 1 33 21
	addiu	$sp,$sp,-136
	.cfi_def_cfa_offset 136
$LBB13 = .
$LBB4 = .
	.loc 1 36 17
	addiu	$2,$2,%lo(random_wide)
$LBE4 = .
$LBE13 = .
	.loc 1 33 21
	sw	$23,124($sp)
	sw	$22,120($sp)
	.cfi_offset 23, -12
	.cfi_offset 22, -16
	.loc 1 34 32
	move	$23,$0
$LBB14 = .
$LBB5 = .
	.loc 1 36 17
	sw	$2,72($sp)
$LBE5 = .
$LBE14 = .
	.loc 1 34 32
	move	$22,$0
$LBB15 = .
$LBB6 = .
	.loc 1 39 17
	lw	$2,%got(narrow)($28)
$LBE6 = .
$LBE15 = .
	.loc 1 33 21
	sw	$21,116($sp)
	.cfi_offset 21, -20
	li	$21,200			# 0xc8
	.cprestore	32
$LBB16 = .
$LBB7 = .
	.loc 1 39 17
	addiu	$2,$2,%lo(narrow)
$LBE7 = .
$LBE16 = .
	.loc 1 33 21
	sw	$31,132($sp)
	sw	$fp,128($sp)
$LBB17 = .
$LBB8 = .
	.loc 1 39 17
	sw	$2,84($sp)
	.loc 1 40 18
	lw	$2,%got(bits)($28)
$LBE8 = .
$LBE17 = .
	.loc 1 33 21
	sw	$20,112($sp)
	sw	$19,108($sp)
$LBB18 = .
$LBB9 = .
	.loc 1 40 18
	addiu	$2,$2,%lo(bits)
$LBE9 = .
$LBE18 = .
	.loc 1 33 21
	sw	$18,104($sp)
	sw	$17,100($sp)
$LBB19 = .
$LBB10 = .
	.loc 1 40 18
	sw	$2,88($sp)
	.loc 1 41 18
	lui	$2,%call_hi(mix)
$LBE10 = .
$LBE19 = .
	.loc 1 33 21
	sw	$16,96($sp)
	.cfi_offset 31, -4
	.cfi_offset 30, -8
	.cfi_offset 20, -24
	.cfi_offset 19, -28
	.cfi_offset 18, -32
	.cfi_offset 17, -36
	.cfi_offset 16, -40
$LBB20 = .
$LBB11 = .
	.loc 1 41 18
	sw	$2,76($sp)
	.loc 1 43 42
	addu	$2,$2,$28
$LBE11 = .
$LBE20 = .
	.loc 1 34 67
	sw	$0,40($sp)
	sw	$0,44($sp)
	.loc 1 34 44
	sw	$0,48($sp)
	sw	$0,52($sp)
	.loc 1 34 20
	sw	$0,64($sp)
	sw	$0,68($sp)
	.loc 1 34 9
	sw	$0,56($sp)
	sw	$0,60($sp)
$LBB21 = .
$LBB12 = .
	.loc 1 43 42
	sw	$2,80($sp)
	.loc 1 36 17
	lw	$25,72($sp)
$L36:
	jalr	$25
	nop

	.loc 1 37 17
	lw	$25,72($sp)
	.loc 1 36 17
	move	$16,$2
	.loc 1 37 17
	jalr	$25
	move	$18,$3

	.loc 1 38 21
	lui	$25,%call_hi(random_word)
	.loc 1 37 17
	lw	$28,32($sp)
	move	$17,$2
	.loc 1 38 21
	addu	$25,$25,$28
	lw	$25,%call_lo(random_word)($25)
	.reloc	1f,R_MIPS_JALR,random_word
1:	jalr	$25
	move	$19,$3

	.loc 1 39 17
	move	$7,$17
	.loc 1 38 21
	.loc 1 39 17
	lw	$4,56($sp)
	move	$6,$16
	lw	$5,60($sp)
	lw	$25,84($sp)
	jalr	$25
	andi	$fp,$2,0x3f

	.loc 1 40 18
	move	$7,$18
	.loc 1 39 17
	.loc 1 40 18
	lw	$4,64($sp)
	move	$6,$16
	lw	$5,68($sp)
	lw	$25,88($sp)
	.loc 1 39 17
	sw	$2,56($sp)
	.loc 1 40 18
	jalr	$25
	sw	$3,60($sp)

	.loc 1 41 18
	lui	$25,%call_hi(__ashldi3)
	.loc 1 40 18
	lw	$28,32($sp)
	.loc 1 41 18
	move	$6,$fp
	move	$4,$16
	.loc 1 40 18
	sw	$2,64($sp)
	.loc 1 41 18
	move	$5,$18
	addu	$25,$25,$28
	lw	$25,%call_lo(__ashldi3)($25)
	.reloc	1f,R_MIPS_JALR,__ashldi3
1:	jalr	$25
	sw	$3,68($sp)

	move	$4,$23
	lw	$28,32($sp)
	move	$6,$2
	lw	$2,76($sp)
	move	$7,$3
	addu	$20,$2,$28
	lw	$25,%call_lo(mix)($20)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$5,$22

	lui	$25,%call_hi(__lshrdi3)
	lw	$28,32($sp)
	move	$6,$fp
	move	$4,$16
	move	$5,$18
	addu	$25,$25,$28
	move	$22,$2
	lw	$25,%call_lo(__lshrdi3)($25)
	.reloc	1f,R_MIPS_JALR,__lshrdi3
1:	jalr	$25
	move	$23,$3

	move	$4,$22
	lw	$25,%call_lo(mix)($20)
	move	$7,$3
	lw	$28,32($sp)
	move	$5,$23
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$6,$2

	.loc 1 41 71
	lui	$25,%call_hi(__ashrdi3)
	.loc 1 41 18
	lw	$28,32($sp)
	.loc 1 41 71
	move	$6,$fp
	move	$4,$16
	move	$5,$18
	addu	$25,$25,$28
	.loc 1 41 18
	move	$22,$2
	.loc 1 41 71
	lw	$25,%call_lo(__ashrdi3)($25)
	.reloc	1f,R_MIPS_JALR,__ashrdi3
1:	jalr	$25
	move	$23,$3

	.loc 1 41 18
	move	$4,$22
	.loc 1 41 71
	lw	$28,32($sp)
	.loc 1 41 18
	move	$5,$23
	lw	$25,%call_lo(mix)($20)
	move	$6,$2
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	move	$7,$3

	move	$23,$2
	lw	$28,32($sp)
	.loc 1 42 12
	or	$2,$17,$19
	beq	$2,$0,$L26
	move	$22,$3

	.loc 1 42 36
	lui	$25,%call_hi(__udivdi3)
	move	$6,$17
	addu	$25,$25,$28
	move	$7,$19
	move	$4,$16
	lw	$25,%call_lo(__udivdi3)($25)
	move	$5,$18
	.reloc	1f,R_MIPS_JALR,__udivdi3
1:	jalr	$25
	lui	$fp,%call_hi(hide)

	lw	$5,52($sp)
	move	$6,$2
	lw	$25,%call_lo(mix)($20)
	move	$7,$3
	lw	$28,32($sp)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	lw	$4,48($sp)

	.loc 1 42 76
	move	$4,$0
	.loc 1 42 36
	lw	$28,32($sp)
	sw	$3,52($sp)
	.loc 1 42 76
	addu	$25,$fp,$28
	lw	$25,%call_lo(hide)($25)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	sw	$2,48($sp)

	.loc 1 42 36
	lui	$25,%call_hi(__umoddi3)
	.loc 1 42 76
	lw	$28,32($sp)
	sra	$5,$2,31
	.loc 1 42 74
	addu	$4,$2,$16
	addu	$5,$5,$18
	.loc 1 42 36
	addu	$25,$25,$28
	.loc 1 42 74
	sltu	$2,$4,$2
	.loc 1 42 36
	addu	$5,$2,$5
	lw	$25,%call_lo(__umoddi3)($25)
	move	$6,$17
	.reloc	1f,R_MIPS_JALR,__umoddi3
1:	jalr	$25
	move	$7,$19

	lw	$28,32($sp)
	move	$6,$2
	lw	$25,%call_lo(mix)($20)
	move	$7,$3
	lw	$4,48($sp)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	lw	$5,52($sp)

	sw	$2,48($sp)
	.loc 1 43 15
	addiu	$2,$17,1
	.loc 1 42 36
	sw	$3,52($sp)
	.loc 1 43 15
	sltu	$3,$2,$17
	addu	$3,$3,$19
	.loc 1 43 12
	bne	$3,$0,$L30
	lw	$28,32($sp)

	.loc 1 43 12 is_stmt 0 discriminator 1
	sltu	$2,$2,2
	bne	$2,$0,$L26
	nop

$L30:
	.loc 1 43 74 is_stmt 1 discriminator 1
	lui	$25,%call_hi(__divdi3)
	move	$6,$17
	addu	$25,$25,$28
	move	$7,$19
	move	$4,$16
	lw	$25,%call_lo(__divdi3)($25)
	.reloc	1f,R_MIPS_JALR,__divdi3
1:	jalr	$25
	move	$5,$18

	.loc 1 43 42 discriminator 1
	move	$6,$2
	lw	$2,80($sp)
	lw	$5,44($sp)
	move	$7,$3
	.loc 1 43 74 discriminator 1
	lw	$28,32($sp)
	.loc 1 43 42 discriminator 1
	lw	$25,%call_lo(mix)($2)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	lw	$4,40($sp)

	.loc 1 43 95 discriminator 1
	move	$4,$0
	.loc 1 43 42 discriminator 1
	lw	$28,32($sp)
	move	$20,$2
	.loc 1 43 95 discriminator 1
	addu	$25,$fp,$28
	lw	$25,%call_lo(hide)($25)
	.reloc	1f,R_MIPS_JALR,hide
1:	jalr	$25
	sw	$3,40($sp)

	.loc 1 43 104 discriminator 1
	lui	$25,%call_hi(__moddi3)
	.loc 1 43 95 discriminator 1
	lw	$28,32($sp)
	sra	$5,$2,31
	.loc 1 43 93 discriminator 1
	addu	$4,$2,$16
	addu	$5,$5,$18
	.loc 1 43 104 discriminator 1
	addu	$25,$25,$28
	.loc 1 43 93 discriminator 1
	sltu	$2,$4,$2
	.loc 1 43 104 discriminator 1
	addu	$5,$2,$5
	lw	$25,%call_lo(__moddi3)($25)
	move	$6,$17
	.reloc	1f,R_MIPS_JALR,__moddi3
1:	jalr	$25
	move	$7,$19

	.loc 1 43 42 discriminator 1
	move	$4,$20
	move	$6,$2
	lw	$2,80($sp)
	.loc 1 43 104 discriminator 1
	lw	$28,32($sp)
	.loc 1 43 42 discriminator 1
	move	$7,$3
	lw	$25,%call_lo(mix)($2)
	.reloc	1f,R_MIPS_JALR,mix
1:	jalr	$25
	lw	$5,40($sp)

	lw	$28,32($sp)
	sw	$2,40($sp)
	sw	$3,44($sp)
$L26:
$LBE12 = .
	.loc 1 35 31 discriminator 2
	addiu	$21,$21,-1
	bne	$21,$0,$L36
	lw	$25,72($sp)

$LBE21 = .
	.loc 1 45 5
	lui	$16,%call_hi(print)
	lw	$2,64($sp)
	lw	$4,%got($LC0)($28)
	addu	$16,$16,$28
	lw	$6,56($sp)
	lw	$7,60($sp)
	sw	$2,16($sp)
	addiu	$4,$4,%lo($LC0)
	sw	$23,24($sp)
	sw	$22,28($sp)
	lw	$2,68($sp)
	lw	$25,%call_lo(print)($16)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	sw	$2,20($sp)

	lw	$28,32($sp)
	.loc 1 46 5
	lw	$2,40($sp)
	lw	$25,%call_lo(print)($16)
	lw	$6,48($sp)
	lw	$4,%got($LC1)($28)
	lw	$7,52($sp)
	sw	$2,16($sp)
	lw	$2,44($sp)
	addiu	$4,$4,%lo($LC1)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	sw	$2,20($sp)

	.loc 1 47 1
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

	.cfi_def_cfa_offset 0
	.cfi_restore 16
	.cfi_restore 17
	.cfi_restore 18
	.cfi_restore 19
	.cfi_restore 20
	.cfi_restore 21
	.cfi_restore 22
	.cfi_restore 23
	.cfi_restore 30
	.cfi_restore 31
	.set	macro
	.set	reorder
	.end	integers
	.cfi_endproc
$LFE4:
	.size	integers, .-integers
$Letext0:
	.file 2 "language.h"
	.section	.debug_info,"",@progbits
$Ldebug_info0:
	.4byte	0x82
	.2byte	0x5
	.byte	0x1
	.byte	0x4
	.4byte	$Ldebug_abbrev0
	.uleb128 0x3
	.4byte	$LASF5
	.byte	0x1d
	.4byte	$LASF6
	.ascii	".\000"
	.4byte	$Ltext0
	.4byte	$Letext0-$Ltext0
	.4byte	$Ldebug_line0
	.uleb128 0x1
	.4byte	$LASF0
	.byte	0x8
	.byte	0x6
	.uleb128 0x1
	.4byte	$LASF1
	.byte	0xb
	.byte	0x5
	.uleb128 0x4
	.ascii	"mix\000"
	.byte	0x2
	.byte	0xd
	.byte	0x5
	.uleb128 0x1
	.4byte	$LASF2
	.byte	0xc
	.byte	0x5
	.uleb128 0x5
	.4byte	$LASF7
	.byte	0x1
	.byte	0x21
	.byte	0x6
	.4byte	$LFB4
	.4byte	$LFE4-$LFB4
	.uleb128 0x1
	.byte	0x9c
	.uleb128 0x2
	.4byte	$LASF3
	.byte	0x19
	.4byte	$LFB3
	.4byte	$LFE3-$LFB3
	.uleb128 0x1
	.byte	0x9c
	.uleb128 0x2
	.4byte	$LASF4
	.byte	0xf
	.4byte	$LFB2
	.4byte	$LFE2-$LFB2
	.uleb128 0x1
	.byte	0x9c
	.uleb128 0x6
	.4byte	$LASF8
	.byte	0x1
	.byte	0x5
	.byte	0x15
	.4byte	$LFB1
	.4byte	$LFE1-$LFB1
	.uleb128 0x1
	.byte	0x9c
	.byte	0
	.section	.debug_abbrev,"",@progbits
$Ldebug_abbrev0:
	.uleb128 0x1
	.uleb128 0x2e
	.byte	0
	.uleb128 0x3f
	.uleb128 0x19
	.uleb128 0x3
	.uleb128 0xe
	.uleb128 0x3a
	.uleb128 0x21
	.sleb128 2
	.uleb128 0x3b
	.uleb128 0xb
	.uleb128 0x39
	.uleb128 0xb
	.uleb128 0x3c
	.uleb128 0x19
	.byte	0
	.byte	0
	.uleb128 0x2
	.uleb128 0x2e
	.byte	0
	.uleb128 0x3
	.uleb128 0xe
	.uleb128 0x3a
	.uleb128 0x21
	.sleb128 1
	.uleb128 0x3b
	.uleb128 0xb
	.uleb128 0x39
	.uleb128 0x21
	.sleb128 21
	.uleb128 0x11
	.uleb128 0x1
	.uleb128 0x12
	.uleb128 0x6
	.uleb128 0x40
	.uleb128 0x18
	.byte	0
	.byte	0
	.uleb128 0x3
	.uleb128 0x11
	.byte	0x1
	.uleb128 0x25
	.uleb128 0xe
	.uleb128 0x13
	.uleb128 0xb
	.uleb128 0x3
	.uleb128 0xe
	.uleb128 0x1b
	.uleb128 0x8
	.uleb128 0x11
	.uleb128 0x1
	.uleb128 0x12
	.uleb128 0x6
	.uleb128 0x10
	.uleb128 0x17
	.byte	0
	.byte	0
	.uleb128 0x4
	.uleb128 0x2e
	.byte	0
	.uleb128 0x3f
	.uleb128 0x19
	.uleb128 0x3
	.uleb128 0x8
	.uleb128 0x3a
	.uleb128 0xb
	.uleb128 0x3b
	.uleb128 0xb
	.uleb128 0x39
	.uleb128 0xb
	.uleb128 0x3c
	.uleb128 0x19
	.byte	0
	.byte	0
	.uleb128 0x5
	.uleb128 0x2e
	.byte	0
	.uleb128 0x3f
	.uleb128 0x19
	.uleb128 0x3
	.uleb128 0xe
	.uleb128 0x3a
	.uleb128 0xb
	.uleb128 0x3b
	.uleb128 0xb
	.uleb128 0x39
	.uleb128 0xb
	.uleb128 0x11
	.uleb128 0x1
	.uleb128 0x12
	.uleb128 0x6
	.uleb128 0x40
	.uleb128 0x18
	.uleb128 0x7c
	.uleb128 0x19
	.byte	0
	.byte	0
	.uleb128 0x6
	.uleb128 0x2e
	.byte	0
	.uleb128 0x3
	.uleb128 0xe
	.uleb128 0x3a
	.uleb128 0xb
	.uleb128 0x3b
	.uleb128 0xb
	.uleb128 0x39
	.uleb128 0xb
	.uleb128 0x11
	.uleb128 0x1
	.uleb128 0x12
	.uleb128 0x6
	.uleb128 0x40
	.uleb128 0x18
	.uleb128 0x7c
	.uleb128 0x19
	.byte	0
	.byte	0
	.byte	0
	.section	.debug_aranges,"",@progbits
	.4byte	0x1c
	.2byte	0x2
	.4byte	$Ldebug_info0
	.byte	0x4
	.byte	0
	.2byte	0
	.2byte	0
	.4byte	$Ltext0
	.4byte	$Letext0-$Ltext0
	.4byte	0
	.4byte	0
	.section	.debug_line,"",@progbits
$Ldebug_line0:
	.section	.debug_str,"MS",@progbits,1
$LASF8:
	.ascii	"random_wide\000"
$LASF7:
	.ascii	"integers\000"
$LASF2:
	.ascii	"random_word\000"
$LASF0:
	.ascii	"print\000"
$LASF4:
	.ascii	"narrow\000"
$LASF6:
	.ascii	"integers.c\000"
$LASF3:
	.ascii	"bits\000"
$LASF5:
	.ascii	"GNU C17 12.2.0 -mel -mxgot -march=mips32r2 -mfpxx -mllsc"
	.ascii	" -mno-lxc1-sxc1 -mno-madd4 -mips32r2 -mabi=32 -g1 -Os\000"
$LASF1:
	.ascii	"hide\000"
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
