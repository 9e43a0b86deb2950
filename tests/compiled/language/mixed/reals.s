	.text
	.abicalls
	.option	pic0
	.section	.mdebug.abi32,"",@progbits
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.text
	.file	"reals.c"
	.globl	reals                           # -- Begin function reals
	.p2align	2
	.type	reals,@function
	.set	nomicromips
	.set	nomips16
	.ent	reals
reals:                                  # @reals
	.frame	$sp,72,$ra
	.mask 	0xc0ff0000,-12
	.fmask	0x00300000,-8
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$sp, $sp, -72
	sdc1	$f20, 64($sp)                   # 8-byte Folded Spill
	sw	$ra, 60($sp)                    # 4-byte Folded Spill
	sw	$fp, 56($sp)                    # 4-byte Folded Spill
	sw	$23, 52($sp)                    # 4-byte Folded Spill
	sw	$22, 48($sp)                    # 4-byte Folded Spill
	sw	$21, 44($sp)                    # 4-byte Folded Spill
	sw	$20, 40($sp)                    # 4-byte Folded Spill
	sw	$19, 36($sp)                    # 4-byte Folded Spill
	sw	$18, 32($sp)                    # 4-byte Folded Spill
	sw	$17, 28($sp)                    # 4-byte Folded Spill
	sw	$16, 24($sp)                    # 4-byte Folded Spill
	lui	$1, %hi(specials)
	addiu	$18, $1, %lo(specials)
	addiu	$19, $zero, 0
	lui	$1, 52428
	ori	$20, $1, 52429
	addiu	$21, $zero, 25
	move	$22, $18
	addiu	$16, $zero, 0
	addiu	$17, $zero, 0
$BB0_1:                                 # =>This Inner Loop Header: Depth=1
	multu	$19, $20
	mfhi	$1
	srl	$1, $1, 2
	sll	$23, $1, 3
	sll	$1, $1, 5
	addu	$1, $1, $23
	subu	$fp, $22, $1
	ldxc1	$f0, $23($18)
	ldc1	$f2, 0($fp)
	jal	compare_doubles
	nop
	move	$6, $2
	sra	$7, $2, 31
	move	$4, $16
	jal	mix
	move	$5, $17
	move	$16, $2
	move	$17, $3
	ldxc1	$f0, $23($18)
	ldc1	$f2, 0($fp)
	cvt.s.d	$f2, $f2
	jal	compare_floats
	cvt.s.d	$f0, $f0
	move	$6, $2
	sra	$7, $2, 31
	move	$4, $16
	jal	mix
	move	$5, $17
	move	$16, $2
	move	$17, $3
	addiu	$19, $19, 1
	bne	$19, $21, $BB0_1
	addiu	$22, $22, 8
# %bb.2:
	lui	$1, %hi($.str)
	addiu	$4, $1, %lo($.str)
	move	$6, $16
	jal	print
	move	$7, $17
	jal	hide
	addiu	$4, $zero, 3
	lui	$18, %hi(specials)
	ldc1	$f0, %lo(specials)($18)
	addiu	$1, $18, %lo(specials)
	ldc1	$f2, 16($1)
	jal	blend
	move	$4, $2
	mov.d	$f20, $f0
	jal	hide
	addiu	$4, $zero, 4
	ldc1	$f0, %lo(specials)($18)
	jal	polynomial
	move	$4, $2
	lui	$1, %hi($.str.1)
	addiu	$4, $1, %lo($.str.1)
	mfc1	$6, $f20
	mfhc1	$7, $f20
	jal	print
	sdc1	$f0, 16($sp)
	addiu	$19, $zero, 0
	addiu	$20, $zero, 200
$BB0_3:                                 # =>This Inner Loop Header: Depth=1
	andi	$21, $19, 63
	jal	random_word
	not	$22, $21
	move	$18, $2
	sll	$1, $2, 1
	jal	random_word
	sllv	$22, $1, $22
	srlv	$1, $2, $21
	or	$1, $22, $1
	srlv	$2, $18, $21
	andi	$3, $19, 32
	movn	$1, $2, $3
	negu	$6, $1
	andi	$4, $19, 64
	movz	$6, $1, $4
	sltu	$1, $zero, $1
	movn	$2, $zero, $3
	addu	$1, $2, $1
	negu	$7, $1
	movz	$7, $2, $4
	move	$4, $16
	jal	conversions
	move	$5, $17
	move	$16, $2
	addiu	$19, $19, 1
	bne	$19, $20, $BB0_3
	move	$17, $3
# %bb.4:
	jal	hide
	addiu	$4, $zero, 0
	addiu	$6, $2, 1
	sltu	$1, $6, $2
	sra	$2, $2, 31
	addu	$1, $2, $1
	lui	$2, 16384
	ori	$2, $2, 64
	addu	$7, $1, $2
	move	$4, $16
	jal	conversions
	move	$5, $17
	move	$16, $2
	move	$17, $3
	jal	hide
	addiu	$4, $zero, 0
	lui	$1, 32768
	ori	$1, $1, 128
	addiu	$6, $2, 1
	sltu	$3, $6, $2
	sra	$2, $2, 31
	addu	$2, $2, $3
	addu	$7, $2, $1
	move	$4, $16
	jal	conversions
	move	$5, $17
	move	$6, $2
	move	$7, $3
	lui	$1, %hi($.str.2)
	jal	print
	addiu	$4, $1, %lo($.str.2)
	lw	$16, 24($sp)                    # 4-byte Folded Reload
	lw	$17, 28($sp)                    # 4-byte Folded Reload
	lw	$18, 32($sp)                    # 4-byte Folded Reload
	lw	$19, 36($sp)                    # 4-byte Folded Reload
	lw	$20, 40($sp)                    # 4-byte Folded Reload
	lw	$21, 44($sp)                    # 4-byte Folded Reload
	lw	$22, 48($sp)                    # 4-byte Folded Reload
	lw	$23, 52($sp)                    # 4-byte Folded Reload
	lw	$fp, 56($sp)                    # 4-byte Folded Reload
	lw	$ra, 60($sp)                    # 4-byte Folded Reload
	ldc1	$f20, 64($sp)                   # 8-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 72
	.set	at
	.set	macro
	.set	reorder
	.end	reals
$func_end0:
	.size	reals, ($func_end0)-reals
                                        # -- End function
	.p2align	2                               # -- Begin function compare_doubles
	.type	compare_doubles,@function
	.set	nomicromips
	.set	nomips16
	.ent	compare_doubles
compare_doubles:                        # @compare_doubles
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$1, $zero, 1
	c.olt.d	$f0, $f2
	addiu	$2, $zero, 1
	movf	$2, $zero, $fcc0
	c.ole.d	$f0, $f2
	addiu	$3, $zero, 1
	movf	$3, $zero, $fcc0
	sll	$3, $3, 1
	or	$3, $3, $2
	c.eq.d	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 2
	or	$3, $3, $4
	c.eq.d	$f0, $f2
	addiu	$4, $zero, 1
	movt	$4, $zero, $fcc0
	sll	$4, $4, 3
	or	$3, $3, $4
	c.ule.d	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 4
	or	$3, $3, $4
	c.ult.d	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 5
	or	$3, $3, $4
	c.un.d	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 6
	or	$3, $3, $4
	sll	$2, $2, 8
	c.ueq.d	$f0, $f2
	movt	$1, $zero, $fcc0
	sll	$1, $1, 7
	or	$1, $3, $1
	jr	$ra
	or	$2, $1, $2
	.set	at
	.set	macro
	.set	reorder
	.end	compare_doubles
$func_end1:
	.size	compare_doubles, ($func_end1)-compare_doubles
                                        # -- End function
	.p2align	2                               # -- Begin function compare_floats
	.type	compare_floats,@function
	.set	nomicromips
	.set	nomips16
	.ent	compare_floats
compare_floats:                         # @compare_floats
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$1, $zero, 1
	c.olt.s	$f0, $f2
	addiu	$2, $zero, 1
	movf	$2, $zero, $fcc0
	c.ole.s	$f0, $f2
	addiu	$3, $zero, 1
	movf	$3, $zero, $fcc0
	sll	$3, $3, 1
	or	$3, $3, $2
	c.eq.s	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 2
	or	$3, $3, $4
	c.eq.s	$f0, $f2
	addiu	$4, $zero, 1
	movt	$4, $zero, $fcc0
	sll	$4, $4, 3
	or	$3, $3, $4
	c.ule.s	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 4
	or	$3, $3, $4
	c.ult.s	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 5
	or	$3, $3, $4
	c.un.s	$f0, $f2
	addiu	$4, $zero, 1
	movf	$4, $zero, $fcc0
	sll	$4, $4, 6
	or	$3, $3, $4
	sll	$2, $2, 8
	c.ueq.s	$f0, $f2
	movt	$1, $zero, $fcc0
	sll	$1, $1, 7
	or	$1, $3, $1
	jr	$ra
	or	$2, $1, $2
	.set	at
	.set	macro
	.set	reorder
	.end	compare_floats
$func_end2:
	.size	compare_floats, ($func_end2)-compare_floats
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3                               # -- Begin function blend
$CPI3_0:
	.8byte	0xc01c000000000000              # double -7
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2
$CPI3_1:
	.4byte	0x3dcccccd                      # float 0.100000001
	.text
	.p2align	2
	.type	blend,@function
	.set	nomicromips
	.set	nomips16
	.ent	blend
blend:                                  # @blend
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$1, %hi($CPI3_0)
	ldc1	$f4, %lo($CPI3_0)($1)
	neg.d	$f6, $f0
	c.olt.d	$f2, $f0
	movt.d	$f6, $f2, $fcc0
	div.d	$f0, $f0, $f4
	lui	$1, %hi($CPI3_1)
	lwc1	$f2, %lo($CPI3_1)($1)
	mtc1	$4, $f4
	cvt.s.w	$f4, $f4
	mul.s	$f2, $f4, $f2
	cvt.d.s	$f2, $f2
	add.d	$f0, $f2, $f0
	jr	$ra
	add.d	$f0, $f0, $f6
	.set	at
	.set	macro
	.set	reorder
	.end	blend
$func_end3:
	.size	blend, ($func_end3)-blend
                                        # -- End function
	.p2align	2                               # -- Begin function polynomial
	.type	polynomial,@function
	.set	nomicromips
	.set	nomips16
	.ent	polynomial
polynomial:                             # @polynomial
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	mtc1	$zero, $f2
	mthc1	$zero, $f2
	blez	$4, $BB4_3
	nop
# %bb.1:
	lui	$1, %hi(reals.terms)
	addiu	$2, $1, %lo(reals.terms)
$BB4_2:                                 # =>This Inner Loop Header: Depth=1
	mul.d	$f2, $f2, $f0
	ldc1	$f4, 0($2)
	add.d	$f2, $f2, $f4
	addiu	$4, $4, -1
	bnez	$4, $BB4_2
	addiu	$2, $2, 8
$BB4_3:
	jr	$ra
	mov.d	$f0, $f2
	.set	at
	.set	macro
	.set	reorder
	.end	polynomial
$func_end4:
	.size	polynomial, ($func_end4)-polynomial
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3                               # -- Begin function conversions
$CPI5_0:
	.8byte	0x4008000000000000              # double 3
$CPI5_1:
	.8byte	0x3fe8000000000000              # double 0.75
$CPI5_3:
	.8byte	0x4330000000000000              # double 4503599627370496
$CPI5_4:
	.8byte	0x3feccccccccccccd              # double 0.90000000000000002
$CPI5_5:
	.8byte	0x41e0000000000000              # double 2147483648
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2
$CPI5_2:
	.4byte	0x3f400000                      # float 0.75
$CPI5_6:
	.4byte	0x3f666666                      # float 0.899999976
	.text
	.p2align	2
	.type	conversions,@function
	.set	nomicromips
	.set	nomips16
	.ent	conversions
conversions:                            # @conversions
	.frame	$sp,80,$ra
	.mask 	0x801f0000,-36
	.fmask	0x0ff00000,-8
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$sp, $sp, -80
	sdc1	$f26, 72($sp)                   # 8-byte Folded Spill
	sdc1	$f24, 64($sp)                   # 8-byte Folded Spill
	sdc1	$f22, 56($sp)                   # 8-byte Folded Spill
	sdc1	$f20, 48($sp)                   # 8-byte Folded Spill
	sw	$ra, 44($sp)                    # 4-byte Folded Spill
	sw	$20, 40($sp)                    # 4-byte Folded Spill
	sw	$19, 36($sp)                    # 4-byte Folded Spill
	sw	$18, 32($sp)                    # 4-byte Folded Spill
	sw	$17, 28($sp)                    # 4-byte Folded Spill
	sw	$16, 24($sp)                    # 4-byte Folded Spill
	move	$17, $7
	move	$16, $6
	move	$18, $5
	move	$19, $4
	move	$4, $6
	jal	__floatdidf
	move	$5, $7
	mov.d	$f22, $f0
	move	$4, $16
	jal	__floatundidf
	move	$5, $17
	mov.d	$f20, $f0
	move	$4, $16
	jal	__floatdisf
	move	$5, $17
	mov.s	$f26, $f0
	lui	$1, %hi($CPI5_0)
	ldc1	$f0, %lo($CPI5_0)($1)
	div.d	$f24, $f22, $f0
	mfc1	$6, $f24
	mfhc1	$7, $f24
	move	$4, $19
	jal	mix
	move	$5, $18
	move	$4, $2
	move	$5, $3
	mfc1	$6, $f20
	mfhc1	$7, $f20
	jal	mix
	nop
	move	$18, $2
	move	$19, $3
	cvt.d.s	$f26, $f26
	move	$4, $16
	jal	__floatundisf
	move	$5, $17
	mov.s	$f22, $f0
	cvt.d.s	$f0, $f0
	mfc1	$17, $f0
	mfhc1	$20, $f0
	mfc1	$6, $f26
	mfhc1	$7, $f26
	lui	$1, 17200
	sw	$1, 20($sp)
	sw	$16, 16($sp)
	move	$4, $18
	jal	mix
	move	$5, $19
	move	$4, $2
	move	$5, $3
	move	$6, $17
	jal	mix
	move	$7, $20
	move	$17, $2
	move	$18, $3
	jal	__fixdfdi
	mov.d	$f12, $f24
	move	$6, $2
	move	$7, $3
	move	$4, $17
	jal	mix
	move	$5, $18
	move	$17, $2
	move	$18, $3
	jal	__fixsfdi
	cvt.s.d	$f12, $f24
	move	$6, $2
	move	$7, $3
	move	$4, $17
	jal	mix
	move	$5, $18
	move	$17, $2
	move	$18, $3
	lui	$1, %hi($CPI5_1)
	ldc1	$f0, %lo($CPI5_1)($1)
	jal	__fixunsdfdi
	mul.d	$f12, $f20, $f0
	move	$6, $2
	move	$7, $3
	move	$4, $17
	jal	mix
	move	$5, $18
	move	$17, $2
	move	$18, $3
	lui	$1, %hi($CPI5_2)
	lwc1	$f0, %lo($CPI5_2)($1)
	jal	__fixunssfdi
	mul.s	$f12, $f22, $f0
	move	$6, $2
	move	$7, $3
	move	$4, $17
	jal	mix
	move	$5, $18
	move	$4, $2
	move	$5, $3
	lui	$1, %hi($CPI5_3)
	ldc1	$f0, %lo($CPI5_3)($1)
	ldc1	$f2, 16($sp)
	sub.d	$f0, $f2, $f0
	lui	$1, %hi($CPI5_4)
	ldc1	$f2, %lo($CPI5_4)($1)
	mul.d	$f0, $f0, $f2
	trunc.w.d	$f2, $f0
	lui	$1, %hi($CPI5_5)
	mfc1	$2, $f2
	ldc1	$f2, %lo($CPI5_5)($1)
	sub.d	$f4, $f0, $f2
	trunc.w.d	$f4, $f4
	lui	$1, 32768
	mfc1	$3, $f4
	xor	$6, $3, $1
	c.olt.d	$f0, $f2
	movt	$6, $2, $fcc0
	jal	mix
	addiu	$7, $zero, 0
	move	$4, $2
	move	$5, $3
	lui	$1, %hi($CPI5_6)
	lwc1	$f0, %lo($CPI5_6)($1)
	mtc1	$16, $f2
	cvt.s.w	$f2, $f2
	mul.s	$f0, $f2, $f0
	trunc.w.s	$f0, $f0
	mfc1	$6, $f0
	jal	mix
	sra	$7, $6, 31
	lw	$16, 24($sp)                    # 4-byte Folded Reload
	lw	$17, 28($sp)                    # 4-byte Folded Reload
	lw	$18, 32($sp)                    # 4-byte Folded Reload
	lw	$19, 36($sp)                    # 4-byte Folded Reload
	lw	$20, 40($sp)                    # 4-byte Folded Reload
	lw	$ra, 44($sp)                    # 4-byte Folded Reload
	ldc1	$f20, 48($sp)                   # 8-byte Folded Reload
	ldc1	$f22, 56($sp)                   # 8-byte Folded Reload
	ldc1	$f24, 64($sp)                   # 8-byte Folded Reload
	ldc1	$f26, 72($sp)                   # 8-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 80
	.set	at
	.set	macro
	.set	reorder
	.end	conversions
$func_end5:
	.size	conversions, ($func_end5)-conversions
                                        # -- End function
	.type	reals.terms,@object             # @reals.terms
	.section	.rodata.cst32,"aM",@progbits,32
	.p2align	3
reals.terms:
	.8byte	0x3fb999999999999a              # double 0.10000000000000001
	.8byte	0xc004000000000000              # double -2.5
	.8byte	0x4202a05f20000000              # double 1.0E+10
	.8byte	0x400a000000000000              # double 3.25
	.size	reals.terms, 32

	.type	specials,@object                # @specials
	.data
	.p2align	3
specials:
	.8byte	0xbff8000000000000              # double -1.5
	.8byte	0x0000000000000000              # double 0
	.8byte	0x4000000000000000              # double 2
	.8byte	0x7ff0000000000000              # double +Inf
	.8byte	0x7ff4000000000000              # double NaN
	.size	specials, 40

	.type	$.str,@object                   # @.str
	.section	.rodata.str1.1,"aMS",@progbits,1
$.str:
	.asciz	"comparisons %X"
	.size	$.str, 15

	.type	$.str.1,@object                 # @.str.1
$.str.1:
	.asciz	"arithmetic %f %f"
	.size	$.str.1, 17

	.type	$.str.2,@object                 # @.str.2
$.str.2:
	.asciz	"conversions %X"
	.size	$.str.2, 15

	.ident	"Debian clang version 14.0.6"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym specials
	.text
