	.file	1 "main.c"
	.section .mdebug.abi32
	.previous
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.module	arch=mips2
	.abicalls
	.text
	.globl	__udivdi3
	.globl	__umoddi3
	.section	.rodata.str1.4,"aMS",@progbits,1
	.align	2
$LC0:
	.ascii	"0123456789abcdef\000"
	.text
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	digits
	.type	digits, @function
digits:
	.frame	$sp,40,$31		# vars= 0, regs= 4/0, args= 16, gp= 8
	.mask	0x80070000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	reorder
	addiu	$sp,$sp,-40
	sw	$31,36($sp)
	sw	$18,32($sp)
	sw	$17,28($sp)
	sw	$16,24($sp)
	.cprestore	16
	move	$18,$4
	move	$16,$5
	.set	noreorder
	.set	nomacro
	bne	$5,$0,$L4
	move	$17,$6
	.set	macro
	.set	reorder

	sltu	$2,$4,$6
	.set	noreorder
	.set	nomacro
	bne	$2,$0,$L6
	lw	$25,%call16(__umoddi3)($28)
	.set	macro
	.set	reorder

$L4:
	lw	$25,%call16(__udivdi3)($28)
	move	$6,$17
	move	$7,$0
	move	$4,$18
	move	$5,$16
	.reloc	1f,R_MIPS_JALR,__udivdi3
1:	jalr	$25
	lw	$28,16($sp)
	move	$6,$17
	move	$4,$2
	move	$5,$3
	lw	$25,%got(digits)($28)
	addiu	$25,$25,%lo(digits)
	.reloc	1f,R_MIPS_JALR,digits
1:	jalr	$25
	lw	$28,16($sp)
	lw	$25,%call16(__umoddi3)($28)
$L6:
	move	$6,$17
	move	$7,$0
	move	$4,$18
	move	$5,$16
	.reloc	1f,R_MIPS_JALR,__umoddi3
1:	jalr	$25
	lw	$28,16($sp)
	lw	$3,%got($LC0)($28)
	addiu	$3,$3,%lo($LC0)
	addu	$3,$3,$2
	li	$2,11			# 0xb
	lb	$4,0($3)
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	lw	$31,36($sp)
	lw	$18,32($sp)
	lw	$17,28($sp)
	lw	$16,24($sp)
	.set	noreorder
	.set	nomacro
	jr	$31
	addiu	$sp,$sp,40
	.set	macro
	.set	reorder

	.end	digits
	.size	digits, .-digits
	.align	2
	.globl	replaced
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
	li	$2,2			# 0x2

	.set	macro
	.set	reorder
	.end	replaced
	.size	replaced, .-replaced
	.align	2
	.globl	hide
	.set	nomips16
	.set	nomicromips
	.ent	hide
	.type	hide, @function
hide:
	.frame	$sp,16,$31		# vars= 8, regs= 0/0, args= 0, gp= 8
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-16
	sw	$4,8($sp)
	lw	$2,8($sp)
	jr	$31
	addiu	$sp,$sp,16

	.set	macro
	.set	reorder
	.end	hide
	.size	hide, .-hide
	.align	2
	.globl	random_word
	.set	nomips16
	.set	nomicromips
	.ent	random_word
	.type	random_word, @function
random_word:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	lw	$4,%got(state.0)($28)
	lw	$3,%lo(state.0)($4)
	sll	$2,$3,13
	xor	$2,$2,$3
	srl	$3,$2,17
	xor	$3,$3,$2
	sll	$2,$3,5
	xor	$2,$2,$3
	jr	$31
	sw	$2,%lo(state.0)($4)

	.set	macro
	.set	reorder
	.end	random_word
	.size	random_word, .-random_word
	.align	2
	.globl	mix
	.set	nomips16
	.set	nomicromips
	.ent	mix
	.type	mix, @function
mix:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	xor	$6,$4,$6
	xor	$7,$5,$7
	sll	$2,$5,3
	srl	$4,$4,29
	or	$4,$2,$4
	srl	$5,$5,29
	xor	$6,$6,$4
	xor	$7,$7,$5
	li	$2,2135556096			# 0x7f4a0000
	addiu	$2,$2,31765
	mult	$7,$2
	mflo	$4
	li	$3,-1640562688			# 0xffffffff9e370000
	addiu	$3,$3,31161
	mult	$6,$3
	mflo	$3
	addu	$4,$4,$3
	nop
	multu	$6,$2
	mflo	$2
	mfhi	$3
	jr	$31
	addu	$3,$4,$3

	.set	macro
	.set	reorder
	.end	mix
	.size	mix, .-mix
	.align	2
	.globl	print
	.set	nomips16
	.set	nomicromips
	.ent	print
	.type	print, @function
print:
	.frame	$sp,56,$31		# vars= 8, regs= 6/0, args= 16, gp= 8
	.mask	0x801f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	reorder
	addiu	$sp,$sp,-56
	sw	$31,52($sp)
	sw	$20,48($sp)
	sw	$19,44($sp)
	sw	$18,40($sp)
	sw	$17,36($sp)
	sw	$16,32($sp)
	.cprestore	16
	move	$3,$4
	sw	$5,60($sp)
	sw	$6,64($sp)
	sw	$7,68($sp)
	addiu	$2,$sp,60
	sw	$2,24($sp)
	lb	$4,0($4)
	.set	noreorder
	.set	nomacro
	beq	$4,$0,$L13
	li	$17,37			# 0x25
	.set	macro
	.set	reorder

	li	$19,100			# 0x64
	li	$20,115			# 0x73
	lw	$18,%got(digits)($28)
	.set	noreorder
	.set	nomacro
	b	$L24
	addiu	$18,$18,%lo(digits)
	.set	macro
	.set	reorder

$L14:
	lb	$2,1($3)
	.set	noreorder
	.set	nomacro
	beq	$2,$19,$L28
	addiu	$16,$3,1
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	beq	$2,$20,$L29
	li	$3,102			# 0x66
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	beql	$2,$3,$L30
	lw	$2,24($sp)
	.set	macro
	.set	reorder

	li	$3,120			# 0x78
	.set	noreorder
	.set	nomacro
	beq	$2,$3,$L31
	lw	$2,24($sp)
	.set	macro
	.set	reorder

	addiu	$2,$2,7
	li	$3,-8			# 0xfffffffffffffff8
	and	$2,$2,$3
	addiu	$3,$2,8
	sw	$3,24($sp)
	lw	$4,0($2)
	lw	$5,4($2)
$L23:
	li	$6,16			# 0x10
	move	$25,$18
	jalr	$25
	lw	$28,16($sp)
$L15:
	lb	$4,1($16)
$L33:
	.set	noreorder
	.set	nomacro
	beq	$4,$0,$L13
	addiu	$3,$16,1
	.set	macro
	.set	reorder

$L24:
	.set	noreorder
	.set	nomacro
	beq	$4,$17,$L14
	li	$2,11			# 0xb
	.set	macro
	.set	reorder

#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	b	$L15
	move	$16,$3
	.set	macro
	.set	reorder

$L28:
	lw	$2,24($sp)
	addiu	$3,$2,4
	sw	$3,24($sp)
	lw	$3,0($2)
	.set	noreorder
	.set	nomacro
	bltz	$3,$L32
	move	$4,$3
	.set	macro
	.set	reorder

$L18:
	li	$6,10			# 0xa
	move	$5,$0
	move	$25,$18
	jalr	$25
	lw	$28,16($sp)
	.set	noreorder
	.set	nomacro
	b	$L33
	lb	$4,1($16)
	.set	macro
	.set	reorder

$L32:
	li	$2,11			# 0xb
	li	$4,45			# 0x2d
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	b	$L18
	subu	$4,$0,$3
	.set	macro
	.set	reorder

$L29:
	lw	$2,24($sp)
	addiu	$3,$2,4
	sw	$3,24($sp)
	lw	$3,0($2)
	lb	$4,0($3)
	.set	noreorder
	.set	nomacro
	beql	$4,$0,$L33
	lb	$4,1($16)
	.set	macro
	.set	reorder

	li	$2,11			# 0xb
$L34:
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	addiu	$3,$3,1
	lb	$4,0($3)
	.set	noreorder
	.set	nomacro
	bne	$4,$0,$L34
	li	$2,11			# 0xb
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	b	$L33
	lb	$4,1($16)
	.set	macro
	.set	reorder

$L30:
	addiu	$2,$2,7
	li	$3,-8			# 0xfffffffffffffff8
	and	$2,$2,$3
	addiu	$3,$2,8
	sw	$3,24($sp)
	li	$6,16			# 0x10
	lw	$4,0($2)
	lw	$5,4($2)
	lw	$25,%got(digits)($28)
	addiu	$25,$25,%lo(digits)
	.reloc	1f,R_MIPS_JALR,digits
1:	jalr	$25
	lw	$28,16($sp)
	.set	noreorder
	.set	nomacro
	b	$L33
	lb	$4,1($16)
	.set	macro
	.set	reorder

$L31:
	addiu	$3,$2,4
	sw	$3,24($sp)
	lw	$4,0($2)
	.set	noreorder
	.set	nomacro
	b	$L23
	move	$5,$0
	.set	macro
	.set	reorder

$L13:
	li	$2,11			# 0xb
	li	$4,10			# 0xa
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	lw	$31,52($sp)
	lw	$20,48($sp)
	lw	$19,44($sp)
	lw	$18,40($sp)
	lw	$17,36($sp)
	lw	$16,32($sp)
	.set	noreorder
	.set	nomacro
	jr	$31
	addiu	$sp,$sp,56
	.set	macro
	.set	reorder

	.end	print
	.size	print, .-print
	.section	.rodata.str1.4
	.align	2
$LC1:
	.ascii	"arguments %d %s\000"
	.align	2
$LC3:
	.ascii	"mixed %d %f %d %X %s %f\000"
	.align	2
$LC5:
	.ascii	"\011\"q\"\\#;A7\000"
	.text
	.align	2
	.globl	main
	.set	nomips16
	.set	nomicromips
	.ent	main
	.type	main, @function
main:
	.frame	$sp,64,$31		# vars= 0, regs= 2/0, args= 48, gp= 8
	.mask	0x80010000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	nomacro
	addiu	$sp,$sp,-64
	sw	$31,60($sp)
	sw	$16,56($sp)
	.cprestore	48
	lw	$6,4($5)
	move	$5,$4
	lw	$4,%got($LC1)($28)
	addiu	$4,$4,%lo($LC1)
	lw	$16,%got(print)($28)
	move	$25,$16
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	nop

	lw	$28,48($sp)
	lw	$2,%got($LC4)($28)
	ldc1	$f0,%lo($LC4)($2)
	sdc1	$f0,40($sp)
	lw	$2,%got($LC5)($28)
	addiu	$2,$2,%lo($LC5)
	sw	$2,32($sp)
	move	$2,$0
	li	$3,256			# 0x100
	sw	$2,24($sp)
	sw	$3,28($sp)
	li	$2,2			# 0x2
	sw	$2,16($sp)
	lw	$2,%got($LC2)($28)
	lw	$6,%lo($LC2)($2)
	lw	$7,%lo($LC2+4)($2)
	li	$5,-1			# 0xffffffffffffffff
	lw	$4,%got($LC3)($28)
	addiu	$4,$4,%lo($LC3)
	move	$25,$16
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	nop

	lw	$28,48($sp)
	lw	$25,%call16(control)($28)
	.reloc	1f,R_MIPS_JALR,control
1:	jalr	$25
	nop

	lw	$28,48($sp)
	lw	$25,%call16(integers)($28)
	.reloc	1f,R_MIPS_JALR,integers
1:	jalr	$25
	nop

	lw	$28,48($sp)
	lw	$25,%call16(reals)($28)
	.reloc	1f,R_MIPS_JALR,reals
1:	jalr	$25
	nop

	lw	$28,48($sp)
	lw	$25,%call16(data)($28)
	.reloc	1f,R_MIPS_JALR,data
1:	jalr	$25
	nop

	lw	$28,48($sp)
	lw	$3,%got(own)($28)
	lw	$2,%lo(own)($3)
	addiu	$4,$2,1
	sw	$4,%lo(own)($3)
	lw	$3,%got(shared)($28)
	lw	$3,0($3)
	addu	$2,$2,$3
	lw	$31,60($sp)
	lw	$16,56($sp)
	jr	$31
	addiu	$sp,$sp,64

	.set	macro
	.set	reorder
	.end	main
	.size	main, .-main
	.data
	.align	2
	.type	state.0, @object
	.size	state.0, 4
state.0:
	.word	1
	.align	2
	.type	own, @object
	.size	own, 4
own:
	.word	1
	.globl	zeros
	.section	.bss,"aw",@nobits
	.align	2
	.type	zeros, @object
	.size	zeros, 32
zeros:
	.space	32
	.globl	shared
	.data
	.align	2
	.type	shared, @object
	.size	shared, 4
shared:
	.word	40
	.section	.rodata.cst8,"aM",@progbits,8
	.align	3
$LC2:
	.word	0
	.word	1071644672
	.align	3
$LC4:
	.word	0
	.word	-1073217536
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
