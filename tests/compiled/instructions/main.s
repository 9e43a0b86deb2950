	.file	1 "main.c"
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
	.ent	add_word
	.type	add_word, @function
add_word:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	lw	$3,%gp_rel(hash)($28)
	srl	$2,$3,15
	xor	$2,$2,$3
	xor	$2,$2,$4
	li	$3,-1640562688			# 0xffffffff9e370000
	addiu	$3,$3,31153
	mul	$2,$2,$3
	jr	$31
	sw	$2,%gp_rel(hash)($28)

	.set	macro
	.set	reorder
	.end	add_word
	.size	add_word, .-add_word
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	add_real
	.type	add_real, @function
add_real:
	.frame	$sp,24,$31		# vars= 0, regs= 1/0, args= 16, gp= 0
	.mask	0x80000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-24
	sw	$31,20($sp)
	c.eq.d	$fcc0,$f12,$f12
	bc1t	$fcc0,$L3
	sdc1	$f12,24($sp)

	ldc1	$f0,%gp_rel($LC0)($28)
	sdc1	$f0,24($sp)
$L3:
	jal	add_word
	lw	$4,24($sp)

	jal	add_word
	lw	$4,28($sp)

	lw	$31,20($sp)
	jr	$31
	addiu	$sp,$sp,24

	.set	macro
	.set	reorder
	.end	add_real
	.size	add_real, .-add_real
	.section	.rodata.str1.4,"aMS",@progbits,1
	.align	2
$LC1:
	.ascii	"0123456789abcdef\000"
	.text
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	finish
	.type	finish, @function
finish:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$3,$4
	lb	$4,0($4)
	.set	noreorder
	.set	nomacro
	beq	$4,$0,$L12
	li	$2,11			# 0xb
	.set	macro
	.set	reorder

	addiu	$3,$3,1
$L13:
	li	$2,11			# 0xb
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	lb	$4,0($3)
	.set	noreorder
	.set	nomacro
	bne	$4,$0,$L13
	addiu	$3,$3,1
	.set	macro
	.set	reorder

	li	$2,11			# 0xb
$L12:
	li	$4,32			# 0x20
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	lw	$8,%gp_rel(hash)($28)
	li	$5,28			# 0x1c
	lui	$6,%hi($LC1)
	addiu	$6,$6,%lo($LC1)
	li	$7,-4			# 0xfffffffffffffffc
$L9:
	srl	$3,$8,$5
	andi	$3,$3,0xf
	addu	$3,$3,$6
	li	$2,11			# 0xb
	lb	$4,0($3)
#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	addiu	$5,$5,-4
	.set	noreorder
	.set	nomacro
	bne	$5,$7,$L9
	li	$4,10			# 0xa
	.set	macro
	.set	reorder

#APP
 # 17 "../print.h" 1
	syscall
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	sw	$0,%gp_rel(hash)($28)
	.set	macro
	.set	reorder

	.end	finish
	.size	finish, .-finish
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	on_words
	.type	on_words, @function
on_words:
	.frame	$sp,48,$31		# vars= 0, regs= 7/0, args= 16, gp= 0
	.mask	0x803f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-48
	sw	$31,44($sp)
	sw	$21,40($sp)
	sw	$20,36($sp)
	sw	$19,32($sp)
	sw	$18,28($sp)
	sw	$17,24($sp)
	sw	$16,20($sp)
	move	$21,$4
	move	$19,$5
	lui	$20,%hi(words)
	addiu	$20,$20,%lo(words)
	addiu	$18,$20,36
	move	$17,$20
	move	$16,$20
$L16:
	lw	$5,0($16)
	jalr	$19
	lw	$4,0($17)

	jal	add_word
	move	$4,$2

	addiu	$16,$16,4
	bne	$16,$18,$L16
	nop

	addiu	$17,$17,4
	bne	$17,$18,$L16
	move	$16,$20

	jal	finish
	move	$4,$21

	lw	$31,44($sp)
	lw	$21,40($sp)
	lw	$20,36($sp)
	lw	$19,32($sp)
	lw	$18,28($sp)
	lw	$17,24($sp)
	lw	$16,20($sp)
	jr	$31
	addiu	$sp,$sp,48

	.set	macro
	.set	reorder
	.end	on_words
	.size	on_words, .-on_words
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	on_reals
	.type	on_reals, @function
on_reals:
	.frame	$sp,48,$31		# vars= 0, regs= 7/0, args= 16, gp= 0
	.mask	0x803f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-48
	sw	$31,44($sp)
	sw	$21,40($sp)
	sw	$20,36($sp)
	sw	$19,32($sp)
	sw	$18,28($sp)
	sw	$17,24($sp)
	sw	$16,20($sp)
	move	$21,$4
	move	$19,$5
	lui	$20,%hi(reals)
	addiu	$20,$20,%lo(reals)
	addiu	$18,$20,40
	move	$17,$20
	move	$16,$20
$L22:
	ldc1	$f14,0($16)
	jalr	$19
	ldc1	$f12,0($17)

	jal	add_real
	mov.d	$f12,$f0

	addiu	$16,$16,8
	bne	$16,$18,$L22
	nop

	addiu	$17,$17,8
	bne	$17,$18,$L22
	move	$16,$20

	jal	finish
	move	$4,$21

	lw	$31,44($sp)
	lw	$21,40($sp)
	lw	$20,36($sp)
	lw	$19,32($sp)
	lw	$18,28($sp)
	lw	$17,24($sp)
	lw	$16,20($sp)
	jr	$31
	addiu	$sp,$sp,48

	.set	macro
	.set	reorder
	.end	on_reals
	.size	on_reals, .-on_reals
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.57
	.type	run.57, @function
run.57:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 56 "main.c" 1
	seb $2, $5
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.57
	.size	run.57, .-run.57
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.56
	.type	run.56, @function
run.56:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 57 "main.c" 1
	seh $2, $5
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.56
	.size	run.56, .-run.56
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.55
	.type	run.55, @function
run.55:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 58 "main.c" 1
	wsbh $2, $5
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.55
	.size	run.55, .-run.55
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.54
	.type	run.54, @function
run.54:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 59 "main.c" 1
	rotr $2, $5, 5; rotr $2, $2, 0; ror $2, $2, 31; rol $2, $2, 9
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.54
	.size	run.54, .-run.54
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.53
	.type	run.53, @function
run.53:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 60 "main.c" 1
	rotrv $2, $2, $5
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.53
	.size	run.53, .-run.53
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.52
	.type	run.52, @function
run.52:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 61 "main.c" 1
	ext $2, $5, 3, 13
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.52
	.size	run.52, .-run.52
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.51
	.type	run.51, @function
run.51:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 62 "main.c" 1
	ext $2, $5, 0, 32
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.51
	.size	run.51, .-run.51
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.50
	.type	run.50, @function
run.50:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 63 "main.c" 1
	ext $2, $5, 31, 1
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.50
	.size	run.50, .-run.50
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.49
	.type	run.49, @function
run.49:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 64 "main.c" 1
	ins $2, $5, 3, 13
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.49
	.size	run.49, .-run.49
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.48
	.type	run.48, @function
run.48:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 65 "main.c" 1
	ins $2, $5, 0, 32
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.48
	.size	run.48, .-run.48
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.47
	.type	run.47, @function
run.47:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 66 "main.c" 1
	ins $2, $5, 31, 1
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.47
	.size	run.47, .-run.47
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.46
	.type	run.46, @function
run.46:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 67 "main.c" 1
	sync; ehb; pref 0, 4($5); prefx 1, $5($2)
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.46
	.size	run.46, .-run.46
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.45
	.type	run.45, @function
run.45:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 68 "main.c" 1
	.set push; .set noreorder; beqzl $5, 1f; addiu $2, $2, 5; sll $2, $2, 1; 1: .set pop
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.45
	.size	run.45, .-run.45
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.44
	.type	run.44, @function
run.44:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	move	$2,$4
#APP
 # 69 "main.c" 1
	.set push; .set noreorder; bnel $2, $5, 1f; addiu $2, $2, 5; sll $2, $2, 1; 1: .set pop
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.44
	.size	run.44, .-run.44
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.43
	.type	run.43, @function
run.43:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 70 "main.c" 1
	mfhc1 $2, $f14; mthc1 $2, $f0
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.43
	.size	run.43, .-run.43
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.42
	.type	run.42, @function
run.42:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 71 "main.c" 1
	addiu $sp, $sp, -16; li $2, 8; swxc1 $f14, $2($sp); l.s $f12, 8($sp); addiu $sp, $sp, 16
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.42
	.size	run.42, .-run.42
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.41
	.type	run.41, @function
run.41:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 72 "main.c" 1
	addiu $sp, $sp, -16; li $2, 8; s.s $f14, 8($sp); lwxc1 $f12, $2($sp); addiu $sp, $sp, 16
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.41
	.size	run.41, .-run.41
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.40
	.type	run.40, @function
run.40:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 73 "main.c" 1
	addiu $sp, $sp, -16; li $2, 8; sdxc1 $f14, $2($sp); l.d $f0, 8($sp); addiu $sp, $sp, 16
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.40
	.size	run.40, .-run.40
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.39
	.type	run.39, @function
run.39:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 74 "main.c" 1
	addiu $sp, $sp, -16; li $2, 8; s.d $f14, 8($sp); ldxc1 $f0, $2($sp); addiu $sp, $sp, 16
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.39
	.size	run.39, .-run.39
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.38
	.type	run.38, @function
run.38:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 75 "main.c" 1
	.set push; .set noreorder; c.lt.d $f0, $f14; bc1tl 1f; neg.d $f0, $f0; add.d $f0, $f0, $f14; 1: .set pop
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.38
	.size	run.38, .-run.38
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.37
	.type	run.37, @function
run.37:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 76 "main.c" 1
	madd.s $f12, $f12, $f14, $f14
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.37
	.size	run.37, .-run.37
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.36
	.type	run.36, @function
run.36:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 76 "main.c" 1
	madd.d $f0, $f0, $f14, $f14
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.36
	.size	run.36, .-run.36
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.35
	.type	run.35, @function
run.35:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 77 "main.c" 1
	msub.s $f12, $f14, $f12, $f14
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.35
	.size	run.35, .-run.35
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.34
	.type	run.34, @function
run.34:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 77 "main.c" 1
	msub.d $f0, $f14, $f0, $f14
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.34
	.size	run.34, .-run.34
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.33
	.type	run.33, @function
run.33:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 78 "main.c" 1
	nmadd.s $f12, $f12, $f14, $f14
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.33
	.size	run.33, .-run.33
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.32
	.type	run.32, @function
run.32:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 78 "main.c" 1
	nmadd.d $f0, $f0, $f14, $f14
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.32
	.size	run.32, .-run.32
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.31
	.type	run.31, @function
run.31:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 79 "main.c" 1
	nmsub.s $f12, $f14, $f12, $f14
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.31
	.size	run.31, .-run.31
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.30
	.type	run.30, @function
run.30:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 79 "main.c" 1
	nmsub.d $f0, $f14, $f0, $f14
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.30
	.size	run.30, .-run.30
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.29
	.type	run.29, @function
run.29:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 80 "main.c" 1
	recip.s $f12, $f14
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.29
	.size	run.29, .-run.29
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.28
	.type	run.28, @function
run.28:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 80 "main.c" 1
	recip.d $f0, $f14
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.28
	.size	run.28, .-run.28
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.27
	.type	run.27, @function
run.27:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 81 "main.c" 1
	rsqrt.s $f12, $f14
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.27
	.size	run.27, .-run.27
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.26
	.type	run.26, @function
run.26:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 81 "main.c" 1
	rsqrt.d $f0, $f14
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.26
	.size	run.26, .-run.26
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.25
	.type	run.25, @function
run.25:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 82 "main.c" 1
	c.f.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.25
	.size	run.25, .-run.25
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.24
	.type	run.24, @function
run.24:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 82 "main.c" 1
	c.f.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.24
	.size	run.24, .-run.24
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.23
	.type	run.23, @function
run.23:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 82 "main.c" 1
	c.un.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.23
	.size	run.23, .-run.23
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.22
	.type	run.22, @function
run.22:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 82 "main.c" 1
	c.un.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.22
	.size	run.22, .-run.22
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.21
	.type	run.21, @function
run.21:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 82 "main.c" 1
	c.ueq.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.21
	.size	run.21, .-run.21
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.20
	.type	run.20, @function
run.20:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 82 "main.c" 1
	c.ueq.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.20
	.size	run.20, .-run.20
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.19
	.type	run.19, @function
run.19:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 82 "main.c" 1
	c.olt.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.19
	.size	run.19, .-run.19
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.18
	.type	run.18, @function
run.18:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 82 "main.c" 1
	c.olt.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.18
	.size	run.18, .-run.18
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.17
	.type	run.17, @function
run.17:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 82 "main.c" 1
	c.ult.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.17
	.size	run.17, .-run.17
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.16
	.type	run.16, @function
run.16:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 82 "main.c" 1
	c.ult.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.16
	.size	run.16, .-run.16
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.15
	.type	run.15, @function
run.15:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 82 "main.c" 1
	c.ole.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.15
	.size	run.15, .-run.15
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.14
	.type	run.14, @function
run.14:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 82 "main.c" 1
	c.ole.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.14
	.size	run.14, .-run.14
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.13
	.type	run.13, @function
run.13:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 82 "main.c" 1
	c.ule.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.13
	.size	run.13, .-run.13
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.12
	.type	run.12, @function
run.12:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 82 "main.c" 1
	c.ule.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.12
	.size	run.12, .-run.12
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.11
	.type	run.11, @function
run.11:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 83 "main.c" 1
	c.sf.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.11
	.size	run.11, .-run.11
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.10
	.type	run.10, @function
run.10:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 83 "main.c" 1
	c.sf.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.10
	.size	run.10, .-run.10
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.9
	.type	run.9, @function
run.9:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 83 "main.c" 1
	c.ngle.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.9
	.size	run.9, .-run.9
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.8
	.type	run.8, @function
run.8:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 83 "main.c" 1
	c.ngle.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.8
	.size	run.8, .-run.8
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.7
	.type	run.7, @function
run.7:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 83 "main.c" 1
	c.seq.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.7
	.size	run.7, .-run.7
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.6
	.type	run.6, @function
run.6:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 83 "main.c" 1
	c.seq.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.6
	.size	run.6, .-run.6
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.5
	.type	run.5, @function
run.5:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 83 "main.c" 1
	c.ngl.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.5
	.size	run.5, .-run.5
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.4
	.type	run.4, @function
run.4:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 83 "main.c" 1
	c.ngl.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.4
	.size	run.4, .-run.4
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.3
	.type	run.3, @function
run.3:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 83 "main.c" 1
	c.nge.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.3
	.size	run.3, .-run.3
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.2
	.type	run.2, @function
run.2:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 83 "main.c" 1
	c.nge.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.2
	.size	run.2, .-run.2
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.1
	.type	run.1, @function
run.1:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	cvt.s.d	$f12,$f12
	cvt.s.d	$f14,$f14
#APP
 # 83 "main.c" 1
	c.ngt.s $fcc3, $f12, $f14; neg.s $f12, $f14; movt.s $f12, $f14, $fcc3
 # 0 "" 2
#NO_APP
	.set	noreorder
	.set	nomacro
	jr	$31
	cvt.d.s	$f0,$f12
	.set	macro
	.set	reorder

	.end	run.1
	.size	run.1, .-run.1
	.align	2
	.set	nomips16
	.set	nomicromips
	.ent	run.0
	.type	run.0, @function
run.0:
	.frame	$sp,0,$31		# vars= 0, regs= 0/0, args= 0, gp= 0
	.mask	0x00000000,0
	.fmask	0x00000000,0
	mov.d	$f0,$f12
#APP
 # 83 "main.c" 1
	c.ngt.d $fcc3, $f0, $f14; neg.d $f0, $f14; movt.d $f0, $f14, $fcc3
 # 0 "" 2
#NO_APP
	jr	$31
	.end	run.0
	.size	run.0, .-run.0
	.section	.rodata.str1.4
	.align	2
$LC2:
	.ascii	"seb\000"
	.align	2
$LC3:
	.ascii	"seh\000"
	.align	2
$LC4:
	.ascii	"wsbh\000"
	.align	2
$LC5:
	.ascii	"rotr\000"
	.align	2
$LC6:
	.ascii	"rotrv\000"
	.align	2
$LC7:
	.ascii	"ext\000"
	.align	2
$LC8:
	.ascii	"ext all\000"
	.align	2
$LC9:
	.ascii	"ext top\000"
	.align	2
$LC10:
	.ascii	"ins\000"
	.align	2
$LC11:
	.ascii	"ins all\000"
	.align	2
$LC12:
	.ascii	"ins top\000"
	.align	2
$LC13:
	.ascii	"hints\000"
	.align	2
$LC14:
	.ascii	"beqzl\000"
	.align	2
$LC15:
	.ascii	"bnel\000"
	.align	2
$LC16:
	.ascii	"mfhc1\000"
	.align	2
$LC17:
	.ascii	"swxc1\000"
	.align	2
$LC18:
	.ascii	"lwxc1\000"
	.align	2
$LC19:
	.ascii	"sdxc1\000"
	.align	2
$LC20:
	.ascii	"ldxc1\000"
	.align	2
$LC21:
	.ascii	"bc1tl\000"
	.align	2
$LC22:
	.ascii	"madd.s\000"
	.align	2
$LC23:
	.ascii	"madd.d\000"
	.align	2
$LC24:
	.ascii	"msub.s\000"
	.align	2
$LC25:
	.ascii	"msub.d\000"
	.align	2
$LC26:
	.ascii	"nmadd.s\000"
	.align	2
$LC27:
	.ascii	"nmadd.d\000"
	.align	2
$LC28:
	.ascii	"nmsub.s\000"
	.align	2
$LC29:
	.ascii	"nmsub.d\000"
	.align	2
$LC30:
	.ascii	"recip.s\000"
	.align	2
$LC31:
	.ascii	"recip.d\000"
	.align	2
$LC32:
	.ascii	"rsqrt.s\000"
	.align	2
$LC33:
	.ascii	"rsqrt.d\000"
	.align	2
$LC34:
	.ascii	"c.f.s\000"
	.align	2
$LC35:
	.ascii	"c.f.d\000"
	.align	2
$LC36:
	.ascii	"c.un.s\000"
	.align	2
$LC37:
	.ascii	"c.un.d\000"
	.align	2
$LC38:
	.ascii	"c.ueq.s\000"
	.align	2
$LC39:
	.ascii	"c.ueq.d\000"
	.align	2
$LC40:
	.ascii	"c.olt.s\000"
	.align	2
$LC41:
	.ascii	"c.olt.d\000"
	.align	2
$LC42:
	.ascii	"c.ult.s\000"
	.align	2
$LC43:
	.ascii	"c.ult.d\000"
	.align	2
$LC44:
	.ascii	"c.ole.s\000"
	.align	2
$LC45:
	.ascii	"c.ole.d\000"
	.align	2
$LC46:
	.ascii	"c.ule.s\000"
	.align	2
$LC47:
	.ascii	"c.ule.d\000"
	.align	2
$LC48:
	.ascii	"c.sf.s\000"
	.align	2
$LC49:
	.ascii	"c.sf.d\000"
	.align	2
$LC50:
	.ascii	"c.ngle.s\000"
	.align	2
$LC51:
	.ascii	"c.ngle.d\000"
	.align	2
$LC52:
	.ascii	"c.seq.s\000"
	.align	2
$LC53:
	.ascii	"c.seq.d\000"
	.align	2
$LC54:
	.ascii	"c.ngl.s\000"
	.align	2
$LC55:
	.ascii	"c.ngl.d\000"
	.align	2
$LC56:
	.ascii	"c.nge.s\000"
	.align	2
$LC57:
	.ascii	"c.nge.d\000"
	.align	2
$LC58:
	.ascii	"c.ngt.s\000"
	.align	2
$LC59:
	.ascii	"c.ngt.d\000"
	.text
	.align	2
	.globl	main
	.set	nomips16
	.set	nomicromips
	.ent	main
	.type	main, @function
main:
	.frame	$sp,24,$31		# vars= 0, regs= 1/0, args= 16, gp= 0
	.mask	0x80000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	addiu	$sp,$sp,-24
	sw	$31,20($sp)
	lui	$5,%hi(run.57)
	addiu	$5,$5,%lo(run.57)
	lui	$4,%hi($LC2)
	jal	on_words
	addiu	$4,$4,%lo($LC2)

	lui	$5,%hi(run.56)
	addiu	$5,$5,%lo(run.56)
	lui	$4,%hi($LC3)
	jal	on_words
	addiu	$4,$4,%lo($LC3)

	lui	$5,%hi(run.55)
	addiu	$5,$5,%lo(run.55)
	lui	$4,%hi($LC4)
	jal	on_words
	addiu	$4,$4,%lo($LC4)

	lui	$5,%hi(run.54)
	addiu	$5,$5,%lo(run.54)
	lui	$4,%hi($LC5)
	jal	on_words
	addiu	$4,$4,%lo($LC5)

	lui	$5,%hi(run.53)
	addiu	$5,$5,%lo(run.53)
	lui	$4,%hi($LC6)
	jal	on_words
	addiu	$4,$4,%lo($LC6)

	lui	$5,%hi(run.52)
	addiu	$5,$5,%lo(run.52)
	lui	$4,%hi($LC7)
	jal	on_words
	addiu	$4,$4,%lo($LC7)

	lui	$5,%hi(run.51)
	addiu	$5,$5,%lo(run.51)
	lui	$4,%hi($LC8)
	jal	on_words
	addiu	$4,$4,%lo($LC8)

	lui	$5,%hi(run.50)
	addiu	$5,$5,%lo(run.50)
	lui	$4,%hi($LC9)
	jal	on_words
	addiu	$4,$4,%lo($LC9)

	lui	$5,%hi(run.49)
	addiu	$5,$5,%lo(run.49)
	lui	$4,%hi($LC10)
	jal	on_words
	addiu	$4,$4,%lo($LC10)

	lui	$5,%hi(run.48)
	addiu	$5,$5,%lo(run.48)
	lui	$4,%hi($LC11)
	jal	on_words
	addiu	$4,$4,%lo($LC11)

	lui	$5,%hi(run.47)
	addiu	$5,$5,%lo(run.47)
	lui	$4,%hi($LC12)
	jal	on_words
	addiu	$4,$4,%lo($LC12)

	lui	$5,%hi(run.46)
	addiu	$5,$5,%lo(run.46)
	lui	$4,%hi($LC13)
	jal	on_words
	addiu	$4,$4,%lo($LC13)

	lui	$5,%hi(run.45)
	addiu	$5,$5,%lo(run.45)
	lui	$4,%hi($LC14)
	jal	on_words
	addiu	$4,$4,%lo($LC14)

	lui	$5,%hi(run.44)
	addiu	$5,$5,%lo(run.44)
	lui	$4,%hi($LC15)
	jal	on_words
	addiu	$4,$4,%lo($LC15)

	lui	$5,%hi(run.43)
	addiu	$5,$5,%lo(run.43)
	lui	$4,%hi($LC16)
	jal	on_reals
	addiu	$4,$4,%lo($LC16)

	lui	$5,%hi(run.42)
	addiu	$5,$5,%lo(run.42)
	lui	$4,%hi($LC17)
	jal	on_reals
	addiu	$4,$4,%lo($LC17)

	lui	$5,%hi(run.41)
	addiu	$5,$5,%lo(run.41)
	lui	$4,%hi($LC18)
	jal	on_reals
	addiu	$4,$4,%lo($LC18)

	lui	$5,%hi(run.40)
	addiu	$5,$5,%lo(run.40)
	lui	$4,%hi($LC19)
	jal	on_reals
	addiu	$4,$4,%lo($LC19)

	lui	$5,%hi(run.39)
	addiu	$5,$5,%lo(run.39)
	lui	$4,%hi($LC20)
	jal	on_reals
	addiu	$4,$4,%lo($LC20)

	lui	$5,%hi(run.38)
	addiu	$5,$5,%lo(run.38)
	lui	$4,%hi($LC21)
	jal	on_reals
	addiu	$4,$4,%lo($LC21)

	lui	$5,%hi(run.37)
	addiu	$5,$5,%lo(run.37)
	lui	$4,%hi($LC22)
	jal	on_reals
	addiu	$4,$4,%lo($LC22)

	lui	$5,%hi(run.36)
	addiu	$5,$5,%lo(run.36)
	lui	$4,%hi($LC23)
	jal	on_reals
	addiu	$4,$4,%lo($LC23)

	lui	$5,%hi(run.35)
	addiu	$5,$5,%lo(run.35)
	lui	$4,%hi($LC24)
	jal	on_reals
	addiu	$4,$4,%lo($LC24)

	lui	$5,%hi(run.34)
	addiu	$5,$5,%lo(run.34)
	lui	$4,%hi($LC25)
	jal	on_reals
	addiu	$4,$4,%lo($LC25)

	lui	$5,%hi(run.33)
	addiu	$5,$5,%lo(run.33)
	lui	$4,%hi($LC26)
	jal	on_reals
	addiu	$4,$4,%lo($LC26)

	lui	$5,%hi(run.32)
	addiu	$5,$5,%lo(run.32)
	lui	$4,%hi($LC27)
	jal	on_reals
	addiu	$4,$4,%lo($LC27)

	lui	$5,%hi(run.31)
	addiu	$5,$5,%lo(run.31)
	lui	$4,%hi($LC28)
	jal	on_reals
	addiu	$4,$4,%lo($LC28)

	lui	$5,%hi(run.30)
	addiu	$5,$5,%lo(run.30)
	lui	$4,%hi($LC29)
	jal	on_reals
	addiu	$4,$4,%lo($LC29)

	lui	$5,%hi(run.29)
	addiu	$5,$5,%lo(run.29)
	lui	$4,%hi($LC30)
	jal	on_reals
	addiu	$4,$4,%lo($LC30)

	lui	$5,%hi(run.28)
	addiu	$5,$5,%lo(run.28)
	lui	$4,%hi($LC31)
	jal	on_reals
	addiu	$4,$4,%lo($LC31)

	lui	$5,%hi(run.27)
	addiu	$5,$5,%lo(run.27)
	lui	$4,%hi($LC32)
	jal	on_reals
	addiu	$4,$4,%lo($LC32)

	lui	$5,%hi(run.26)
	addiu	$5,$5,%lo(run.26)
	lui	$4,%hi($LC33)
	jal	on_reals
	addiu	$4,$4,%lo($LC33)

	lui	$5,%hi(run.25)
	addiu	$5,$5,%lo(run.25)
	lui	$4,%hi($LC34)
	jal	on_reals
	addiu	$4,$4,%lo($LC34)

	lui	$5,%hi(run.24)
	addiu	$5,$5,%lo(run.24)
	lui	$4,%hi($LC35)
	jal	on_reals
	addiu	$4,$4,%lo($LC35)

	lui	$5,%hi(run.23)
	addiu	$5,$5,%lo(run.23)
	lui	$4,%hi($LC36)
	jal	on_reals
	addiu	$4,$4,%lo($LC36)

	lui	$5,%hi(run.22)
	addiu	$5,$5,%lo(run.22)
	lui	$4,%hi($LC37)
	jal	on_reals
	addiu	$4,$4,%lo($LC37)

	lui	$5,%hi(run.21)
	addiu	$5,$5,%lo(run.21)
	lui	$4,%hi($LC38)
	jal	on_reals
	addiu	$4,$4,%lo($LC38)

	lui	$5,%hi(run.20)
	addiu	$5,$5,%lo(run.20)
	lui	$4,%hi($LC39)
	jal	on_reals
	addiu	$4,$4,%lo($LC39)

	lui	$5,%hi(run.19)
	addiu	$5,$5,%lo(run.19)
	lui	$4,%hi($LC40)
	jal	on_reals
	addiu	$4,$4,%lo($LC40)

	lui	$5,%hi(run.18)
	addiu	$5,$5,%lo(run.18)
	lui	$4,%hi($LC41)
	jal	on_reals
	addiu	$4,$4,%lo($LC41)

	lui	$5,%hi(run.17)
	addiu	$5,$5,%lo(run.17)
	lui	$4,%hi($LC42)
	jal	on_reals
	addiu	$4,$4,%lo($LC42)

	lui	$5,%hi(run.16)
	addiu	$5,$5,%lo(run.16)
	lui	$4,%hi($LC43)
	jal	on_reals
	addiu	$4,$4,%lo($LC43)

	lui	$5,%hi(run.15)
	addiu	$5,$5,%lo(run.15)
	lui	$4,%hi($LC44)
	jal	on_reals
	addiu	$4,$4,%lo($LC44)

	lui	$5,%hi(run.14)
	addiu	$5,$5,%lo(run.14)
	lui	$4,%hi($LC45)
	jal	on_reals
	addiu	$4,$4,%lo($LC45)

	lui	$5,%hi(run.13)
	addiu	$5,$5,%lo(run.13)
	lui	$4,%hi($LC46)
	jal	on_reals
	addiu	$4,$4,%lo($LC46)

	lui	$5,%hi(run.12)
	addiu	$5,$5,%lo(run.12)
	lui	$4,%hi($LC47)
	jal	on_reals
	addiu	$4,$4,%lo($LC47)

	lui	$5,%hi(run.11)
	addiu	$5,$5,%lo(run.11)
	lui	$4,%hi($LC48)
	jal	on_reals
	addiu	$4,$4,%lo($LC48)

	lui	$5,%hi(run.10)
	addiu	$5,$5,%lo(run.10)
	lui	$4,%hi($LC49)
	jal	on_reals
	addiu	$4,$4,%lo($LC49)

	lui	$5,%hi(run.9)
	addiu	$5,$5,%lo(run.9)
	lui	$4,%hi($LC50)
	jal	on_reals
	addiu	$4,$4,%lo($LC50)

	lui	$5,%hi(run.8)
	addiu	$5,$5,%lo(run.8)
	lui	$4,%hi($LC51)
	jal	on_reals
	addiu	$4,$4,%lo($LC51)

	lui	$5,%hi(run.7)
	addiu	$5,$5,%lo(run.7)
	lui	$4,%hi($LC52)
	jal	on_reals
	addiu	$4,$4,%lo($LC52)

	lui	$5,%hi(run.6)
	addiu	$5,$5,%lo(run.6)
	lui	$4,%hi($LC53)
	jal	on_reals
	addiu	$4,$4,%lo($LC53)

	lui	$5,%hi(run.5)
	addiu	$5,$5,%lo(run.5)
	lui	$4,%hi($LC54)
	jal	on_reals
	addiu	$4,$4,%lo($LC54)

	lui	$5,%hi(run.4)
	addiu	$5,$5,%lo(run.4)
	lui	$4,%hi($LC55)
	jal	on_reals
	addiu	$4,$4,%lo($LC55)

	lui	$5,%hi(run.3)
	addiu	$5,$5,%lo(run.3)
	lui	$4,%hi($LC56)
	jal	on_reals
	addiu	$4,$4,%lo($LC56)

	lui	$5,%hi(run.2)
	addiu	$5,$5,%lo(run.2)
	lui	$4,%hi($LC57)
	jal	on_reals
	addiu	$4,$4,%lo($LC57)

	lui	$5,%hi(run.1)
	addiu	$5,$5,%lo(run.1)
	lui	$4,%hi($LC58)
	jal	on_reals
	addiu	$4,$4,%lo($LC58)

	lui	$5,%hi(run.0)
	addiu	$5,$5,%lo(run.0)
	lui	$4,%hi($LC59)
	jal	on_reals
	addiu	$4,$4,%lo($LC59)

	move	$2,$0
	lw	$31,20($sp)
	jr	$31
	addiu	$sp,$sp,24

	.set	macro
	.set	reorder
	.end	main
	.size	main, .-main
	.local	hash
	.comm	hash,4,4
	.rdata
	.align	3
	.type	reals, @object
	.size	reals, 40
reals:
	.word	-1717986918
	.word	1069128089
	.word	0
	.word	1074266112
	.word	536870912
	.word	1107468383
	.word	0
	.word	-1071841280
	.word	-1
	.word	2146959359
	.align	2
	.type	words, @object
	.size	words, 36
words:
	.word	0
	.word	1
	.word	31
	.word	37
	.word	128
	.word	32767
	.word	305432421
	.word	-2147483648
	.word	-1
	.section	.sdata,"aw"
	.align	3
$LC0:
	.word	0
	.word	1078263808
	.ident	"GCC: (Debian 12.2.0-14) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
