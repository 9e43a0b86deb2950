	.file	1 "main.c"
	.section .mdebug.abi32
	.previous
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.module	arch=mips32r2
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
	.frame	$sp,40,$31		# vars= 0, regs= 3/0, args= 16, gp= 8
	.mask	0x80030000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.cpload	$25
	.set	reorder
	addiu	$sp,$sp,-40
	.cprestore	16
	sw	$17,32($sp)
	move	$17,$4
	sw	$16,28($sp)
	move	$16,$5
	.set	noreorder
	.set	nomacro
	bne	$5,$0,$L4
	sw	$31,36($sp)
	.set	macro
	.set	reorder

	sltu	$2,$4,$6
	.set	noreorder
	.set	nomacro
	beq	$2,$0,$L7
	lw	$25,%call16(__udivdi3)($28)
	.set	macro
	.set	reorder

$L2:
	lw	$25,%call16(__umoddi3)($28)
	move	$7,$0
	move	$4,$17
	.set	noreorder
	.set	nomacro
	.reloc	1f,R_MIPS_JALR,__umoddi3
1:	jalr	$25
	move	$5,$16
	.set	macro
	.set	reorder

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
	lw	$17,32($sp)
	lw	$16,28($sp)
	.set	noreorder
	.set	nomacro
	jr	$31
	addiu	$sp,$sp,40
	.set	macro
	.set	reorder

$L4:
	lw	$25,%call16(__udivdi3)($28)
$L7:
	move	$7,$0
	sw	$6,48($sp)
	move	$4,$17
	.set	noreorder
	.set	nomacro
	.reloc	1f,R_MIPS_JALR,__udivdi3
1:	jalr	$25
	move	$5,$16
	.set	macro
	.set	reorder

	lw	$28,16($sp)
	move	$4,$2
	lw	$6,48($sp)
	lw	$25,%got(digits)($28)
	addiu	$25,$25,%lo(digits)
	.set	noreorder
	.set	nomacro
	.reloc	1f,R_MIPS_JALR,digits
1:	jalr	$25
	move	$5,$3
	.set	macro
	.set	reorder

	lw	$28,16($sp)
	.set	noreorder
	.set	nomacro
	b	$L2
	lw	$6,48($sp)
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
	sll	$3,$5,3
	srl	$2,$4,29
	xor	$4,$4,$6
	or	$2,$3,$2
	xor	$4,$4,$2
	li	$2,-1640562688			# 0xffffffff9e370000
	li	$3,2135556096			# 0x7f4a0000
	srl	$8,$5,29
	addiu	$2,$2,31161
	addiu	$3,$3,31765
	xor	$5,$5,$7
	mult	$4,$2
	xor	$5,$5,$8
	madd	$5,$3
	mflo	$5
	multu	$4,$3
	mfhi	$3
	mflo	$2
	jr	$31
	addu	$3,$5,$3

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
	addiu	$2,$sp,60
	sw	$16,32($sp)
	move	$16,$4
	.cprestore	16
	sw	$31,52($sp)
	sw	$20,48($sp)
	sw	$19,44($sp)
	sw	$18,40($sp)
	sw	$17,36($sp)
	sw	$5,60($sp)
	sw	$6,64($sp)
	sw	$7,68($sp)
	sw	$2,24($sp)
	lb	$4,0($4)
	.set	noreorder
	.set	nomacro
	beq	$4,$0,$L26
	lw	$17,%got(digits)($28)
	.set	macro
	.set	reorder

	li	$20,37			# 0x25
	li	$18,100			# 0x64
	li	$19,115			# 0x73
	.set	noreorder
	.set	nomacro
	b	$L14
	addiu	$17,$17,%lo(digits)
	.set	macro
	.set	reorder

$L35:
	li	$2,11			# 0xb
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	lb	$4,1($16)
	.set	noreorder
	.set	nomacro
	beq	$4,$0,$L26
	addiu	$16,$16,1
	.set	macro
	.set	reorder

$L14:
	.set	noreorder
	.set	nomacro
	bne	$4,$20,$L35
	lb	$3,1($16)
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	beq	$3,$18,$L36
	lw	$2,24($sp)
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	beq	$3,$19,$L37
	li	$4,102			# 0x66
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	beq	$3,$4,$L38
	li	$4,120			# 0x78
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	beq	$3,$4,$L39
	li	$3,-8			# 0xfffffffffffffff8
	.set	macro
	.set	reorder

	addiu	$2,$2,7
	and	$2,$2,$3
	addiu	$3,$2,8
	lw	$4,0($2)
	lw	$5,4($2)
	sw	$3,24($sp)
$L25:
	move	$25,$17
	.set	noreorder
	.set	nomacro
	.reloc	1f,R_MIPS_JALR,digits
1:	jalr	$25
	li	$6,16			# 0x10
	.set	macro
	.set	reorder

	lw	$28,16($sp)
$L20:
	addiu	$16,$16,1
$L40:
	lb	$4,1($16)
	.set	noreorder
	.set	nomacro
	bne	$4,$0,$L14
	addiu	$16,$16,1
	.set	macro
	.set	reorder

$L26:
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

$L36:
	lw	$3,0($2)
	addiu	$2,$2,4
	.set	noreorder
	.set	nomacro
	bltz	$3,$L18
	sw	$2,24($sp)
	.set	macro
	.set	reorder

	move	$4,$3
$L19:
	li	$6,10			# 0xa
	move	$25,$17
	.set	noreorder
	.set	nomacro
	.reloc	1f,R_MIPS_JALR,digits
1:	jalr	$25
	move	$5,$0
	.set	macro
	.set	reorder

	addiu	$16,$16,1
	.set	noreorder
	.set	nomacro
	b	$L40
	lw	$28,16($sp)
	.set	macro
	.set	reorder

$L39:
	addiu	$3,$2,4
	lw	$4,0($2)
	move	$5,$0
	.set	noreorder
	.set	nomacro
	b	$L25
	sw	$3,24($sp)
	.set	macro
	.set	reorder

$L18:
	li	$2,11			# 0xb
	li	$4,45			# 0x2d
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	b	$L19
	subu	$4,$0,$3
	.set	macro
	.set	reorder

$L38:
	li	$3,-8			# 0xfffffffffffffff8
	lw	$25,%got(digits)($28)
	addiu	$2,$2,7
	li	$6,16			# 0x10
	and	$2,$2,$3
	addiu	$3,$2,8
	lw	$4,0($2)
	addiu	$25,$25,%lo(digits)
	lw	$5,4($2)
	addiu	$16,$16,1
	.set	noreorder
	.set	nomacro
	.reloc	1f,R_MIPS_JALR,digits
1:	jalr	$25
	sw	$3,24($sp)
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	b	$L40
	lw	$28,16($sp)
	.set	macro
	.set	reorder

$L37:
	lw	$3,0($2)
	addiu	$2,$2,4
	sw	$2,24($sp)
	lb	$4,0($3)
	beq	$4,$0,$L20
$L22:
	li	$2,11			# 0xb
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	lb	$4,1($3)
	.set	noreorder
	.set	nomacro
	bne	$4,$0,$L22
	addiu	$3,$3,1
	.set	macro
	.set	reorder

	.set	noreorder
	.set	nomacro
	b	$L40
	addiu	$16,$16,1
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
	.section	.text.startup,"ax",@progbits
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
	lw	$6,4($5)
	move	$5,$4
	lw	$4,%got($LC1)($28)
	sw	$16,56($sp)
	sw	$31,60($sp)
	.cprestore	48
	lw	$16,%got(print)($28)
	move	$25,$16
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	addiu	$4,$4,%lo($LC1)

	li	$2,2			# 0x2
	lw	$28,48($sp)
	move	$6,$0
	sw	$2,16($sp)
	li	$7,256			# 0x100
	sw	$6,24($sp)
	li	$5,-1			# 0xffffffffffffffff
	sw	$7,28($sp)
	move	$25,$16
	lw	$3,%got($LC4)($28)
	lw	$2,%got($LC2)($28)
	lw	$4,%got($LC3)($28)
	ldc1	$f0,%lo($LC4)($3)
	lw	$6,%lo($LC2)($2)
	addiu	$4,$4,%lo($LC3)
	lw	$7,%lo($LC2+4)($2)
	lw	$2,%got($LC5)($28)
	addiu	$2,$2,%lo($LC5)
	sdc1	$f0,40($sp)
	.reloc	1f,R_MIPS_JALR,print
1:	jalr	$25
	sw	$2,32($sp)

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
	lw	$31,60($sp)
	lw	$16,56($sp)
	lw	$3,%got(own)($28)
	lw	$4,%got(shared)($28)
	lw	$2,%lo(own)($3)
	lw	$5,0($4)
	addiu	$sp,$sp,64
	addiu	$4,$2,1
	addu	$2,$2,$5
	jr	$31
	sw	$4,%lo(own)($3)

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
