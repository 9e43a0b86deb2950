	.text
	.abicalls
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
	.frame	$sp,80,$ra
	.mask 	0xc0ff0000,-12
	.fmask	0x00300000,-8
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -80
	sdc1	$f20, 72($sp)                   # 8-byte Folded Spill
	sw	$ra, 68($sp)                    # 4-byte Folded Spill
	sw	$fp, 64($sp)                    # 4-byte Folded Spill
	sw	$23, 60($sp)                    # 4-byte Folded Spill
	sw	$22, 56($sp)                    # 4-byte Folded Spill
	sw	$21, 52($sp)                    # 4-byte Folded Spill
	sw	$20, 48($sp)                    # 4-byte Folded Spill
	sw	$19, 44($sp)                    # 4-byte Folded Spill
	sw	$18, 40($sp)                    # 4-byte Folded Spill
	sw	$17, 36($sp)                    # 4-byte Folded Spill
	sw	$16, 32($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	addiu	$22, $zero, 0
	lw	$2, %got(specials)($16)
	lw	$1, %got(compare_doubles)($16)
	addiu	$19, $1, %lo(compare_doubles)
	sw	$2, 28($sp)                     # 4-byte Folded Spill
	addiu	$23, $2, %lo(specials)
	lw	$1, %got(compare_floats)($16)
	addiu	$20, $1, %lo(compare_floats)
	addiu	$17, $zero, 0
	addiu	$18, $zero, 0
$BB0_1:                                 # =>This Inner Loop Header: Depth=1
	andi	$1, $22, 255
	sll	$2, $1, 1
	addu	$2, $2, $1
	sll	$3, $1, 4
	subu	$2, $3, $2
	sll	$3, $1, 6
	subu	$2, $2, $3
	sll	$1, $1, 8
	addu	$1, $1, $2
	ext	$1, $1, 10, 6
	sll	$2, $1, 2
	addu	$2, $2, $1
	subu	$2, $22, $2
	andi	$2, $2, 255
	sll	$21, $2, 3
	sll	$fp, $1, 3
	ldxc1	$f0, $fp($23)
	ldxc1	$f2, $21($23)
	move	$25, $19
	.reloc ($tmp0), R_MIPS_JALR, compare_doubles
$tmp0:
	jalr	$25
	nop
	move	$6, $2
	sra	$7, $2, 31
	lw	$25, %call16(mix)($16)
	move	$4, $17
	move	$5, $18
	.reloc ($tmp1), R_MIPS_JALR, mix
$tmp1:
	jalr	$25
	move	$gp, $16
	move	$17, $2
	move	$18, $3
	ldxc1	$f0, $fp($23)
	ldxc1	$f2, $21($23)
	cvt.s.d	$f2, $f2
	move	$25, $20
	.reloc ($tmp2), R_MIPS_JALR, compare_floats
$tmp2:
	jalr	$25
	cvt.s.d	$f0, $f0
	move	$6, $2
	sra	$7, $2, 31
	lw	$25, %call16(mix)($16)
	move	$4, $17
	.reloc ($tmp3), R_MIPS_JALR, mix
$tmp3:
	jalr	$25
	move	$5, $18
	move	$17, $2
	addiu	$22, $22, 1
	addiu	$1, $zero, 25
	bne	$22, $1, $BB0_1
	move	$18, $3
# %bb.2:
	lw	$1, %got($.str)($16)
	addiu	$4, $1, %lo($.str)
	lw	$25, %call16(print)($16)
	move	$6, $17
	move	$7, $18
	.reloc ($tmp4), R_MIPS_JALR, print
$tmp4:
	jalr	$25
	move	$gp, $16
	lw	$25, %call16(hide)($16)
	addiu	$4, $zero, 3
	.reloc ($tmp5), R_MIPS_JALR, hide
$tmp5:
	jalr	$25
	move	$gp, $16
	move	$4, $2
	lw	$19, 28($sp)                    # 4-byte Folded Reload
	ldc1	$f0, %lo(specials)($19)
	addiu	$1, $19, %lo(specials)
	lw	$2, %got(blend)($16)
	ldc1	$f2, 16($1)
	addiu	$25, $2, %lo(blend)
	.reloc ($tmp6), R_MIPS_JALR, blend
$tmp6:
	jalr	$25
	nop
	mov.d	$f20, $f0
	lw	$25, %call16(hide)($16)
	.reloc ($tmp7), R_MIPS_JALR, hide
$tmp7:
	jalr	$25
	addiu	$4, $zero, 4
	lw	$1, %got(polynomial)($16)
	addiu	$25, $1, %lo(polynomial)
	ldc1	$f0, %lo(specials)($19)
	.reloc ($tmp8), R_MIPS_JALR, polynomial
$tmp8:
	jalr	$25
	move	$4, $2
	lw	$1, %got($.str.1)($16)
	addiu	$4, $1, %lo($.str.1)
	mfc1	$6, $f20
	mfhc1	$7, $f20
	sdc1	$f0, 16($sp)
	lw	$25, %call16(print)($16)
	.reloc ($tmp9), R_MIPS_JALR, print
$tmp9:
	jalr	$25
	nop
	addiu	$22, $zero, 0
	lw	$1, %got(conversions)($16)
	sw	$1, 28($sp)                     # 4-byte Folded Spill
	addiu	$19, $1, %lo(conversions)
	addiu	$23, $zero, 200
$BB0_3:                                 # =>This Inner Loop Header: Depth=1
	lw	$25, %call16(random_word)($16)
	.reloc ($tmp10), R_MIPS_JALR, random_word
$tmp10:
	jalr	$25
	move	$gp, $16
	move	$20, $2
	andi	$fp, $22, 63
	not	$1, $fp
	sll	$2, $2, 1
	lw	$25, %call16(random_word)($16)
	.reloc ($tmp11), R_MIPS_JALR, random_word
$tmp11:
	jalr	$25
	sllv	$21, $2, $1
	srlv	$1, $2, $fp
	srlv	$2, $20, $fp
	or	$1, $21, $1
	andi	$3, $22, 64
	andi	$4, $22, 32
	movn	$1, $2, $4
	negu	$6, $1
	movz	$6, $1, $3
	sltu	$1, $zero, $1
	movn	$2, $zero, $4
	addu	$1, $2, $1
	negu	$7, $1
	movz	$7, $2, $3
	move	$4, $17
	move	$25, $19
	.reloc ($tmp12), R_MIPS_JALR, conversions
$tmp12:
	jalr	$25
	move	$5, $18
	move	$17, $2
	addiu	$22, $22, 1
	bne	$22, $23, $BB0_3
	move	$18, $3
# %bb.4:
	lw	$25, %call16(hide)($16)
	.reloc ($tmp13), R_MIPS_JALR, hide
$tmp13:
	jalr	$25
	addiu	$4, $zero, 0
	addiu	$6, $2, 1
	sltu	$1, $6, $2
	sra	$2, $2, 31
	addu	$1, $2, $1
	lui	$2, 16384
	ori	$2, $2, 64
	addu	$7, $1, $2
	lw	$1, 28($sp)                     # 4-byte Folded Reload
	addiu	$19, $1, %lo(conversions)
	move	$4, $17
	move	$25, $19
	.reloc ($tmp14), R_MIPS_JALR, conversions
$tmp14:
	jalr	$25
	move	$5, $18
	move	$17, $2
	move	$18, $3
	lw	$25, %call16(hide)($16)
	.reloc ($tmp15), R_MIPS_JALR, hide
$tmp15:
	jalr	$25
	addiu	$4, $zero, 0
	lui	$1, 32768
	ori	$1, $1, 128
	addiu	$6, $2, 1
	sltu	$3, $6, $2
	sra	$2, $2, 31
	addu	$2, $2, $3
	addu	$7, $2, $1
	move	$4, $17
	move	$25, $19
	.reloc ($tmp16), R_MIPS_JALR, conversions
$tmp16:
	jalr	$25
	move	$5, $18
	move	$6, $2
	move	$7, $3
	lw	$1, %got($.str.2)($16)
	lw	$25, %call16(print)($16)
	.reloc ($tmp17), R_MIPS_JALR, print
$tmp17:
	jalr	$25
	addiu	$4, $1, %lo($.str.2)
	lw	$16, 32($sp)                    # 4-byte Folded Reload
	lw	$17, 36($sp)                    # 4-byte Folded Reload
	lw	$18, 40($sp)                    # 4-byte Folded Reload
	lw	$19, 44($sp)                    # 4-byte Folded Reload
	lw	$20, 48($sp)                    # 4-byte Folded Reload
	lw	$21, 52($sp)                    # 4-byte Folded Reload
	lw	$22, 56($sp)                    # 4-byte Folded Reload
	lw	$23, 60($sp)                    # 4-byte Folded Reload
	lw	$fp, 64($sp)                    # 4-byte Folded Reload
	lw	$ra, 68($sp)                    # 4-byte Folded Reload
	ldc1	$f20, 72($sp)                   # 8-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 80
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
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addu	$1, $2, $25
	lw	$2, %got($CPI3_0)($1)
	ldc1	$f4, %lo($CPI3_0)($2)
	neg.d	$f6, $f0
	c.olt.d	$f2, $f0
	movt.d	$f6, $f2, $fcc0
	div.d	$f0, $f0, $f4
	lw	$1, %got($CPI3_1)($1)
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
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addu	$2, $2, $25
	mtc1	$zero, $f2
	mthc1	$zero, $f2
	blez	$4, $BB4_3
	nop
# %bb.1:
	lw	$1, %got(reals.terms)($2)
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
	.frame	$sp,96,$ra
	.mask 	0x80ff0000,-36
	.fmask	0x0ff00000,-8
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -96
	sdc1	$f26, 88($sp)                   # 8-byte Folded Spill
	sdc1	$f24, 80($sp)                   # 8-byte Folded Spill
	sdc1	$f22, 72($sp)                   # 8-byte Folded Spill
	sdc1	$f20, 64($sp)                   # 8-byte Folded Spill
	sw	$ra, 60($sp)                    # 4-byte Folded Spill
	sw	$23, 56($sp)                    # 4-byte Folded Spill
	sw	$22, 52($sp)                    # 4-byte Folded Spill
	sw	$21, 48($sp)                    # 4-byte Folded Spill
	sw	$20, 44($sp)                    # 4-byte Folded Spill
	sw	$19, 40($sp)                    # 4-byte Folded Spill
	sw	$18, 36($sp)                    # 4-byte Folded Spill
	sw	$17, 32($sp)                    # 4-byte Folded Spill
	sw	$16, 28($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	move	$18, $7
	move	$17, $6
	move	$19, $5
	move	$20, $4
	lw	$25, %call16(__floatdidf)($16)
	move	$4, $6
	move	$5, $7
	.reloc ($tmp18), R_MIPS_JALR, __floatdidf
$tmp18:
	jalr	$25
	move	$gp, $16
	mov.d	$f22, $f0
	lw	$25, %call16(__floatundidf)($16)
	move	$4, $17
	move	$5, $18
	.reloc ($tmp19), R_MIPS_JALR, __floatundidf
$tmp19:
	jalr	$25
	move	$gp, $16
	mov.d	$f20, $f0
	lw	$25, %call16(__floatdisf)($16)
	move	$4, $17
	move	$5, $18
	.reloc ($tmp20), R_MIPS_JALR, __floatdisf
$tmp20:
	jalr	$25
	move	$gp, $16
	mov.s	$f26, $f0
	lw	$1, %got($CPI5_0)($16)
	ldc1	$f0, %lo($CPI5_0)($1)
	div.d	$f24, $f22, $f0
	mfc1	$6, $f24
	mfhc1	$7, $f24
	lw	$25, %call16(mix)($16)
	move	$4, $20
	move	$5, $19
	.reloc ($tmp21), R_MIPS_JALR, mix
$tmp21:
	jalr	$25
	move	$gp, $16
	move	$19, $2
	move	$20, $3
	cvt.d.s	$f26, $f26
	lw	$25, %call16(__floatundisf)($16)
	move	$4, $17
	move	$5, $18
	.reloc ($tmp22), R_MIPS_JALR, __floatundisf
$tmp22:
	jalr	$25
	move	$gp, $16
	mov.s	$f22, $f0
	cvt.d.s	$f0, $f0
	mfc1	$18, $f0
	mfhc1	$21, $f0
	mfc1	$22, $f26
	mfhc1	$23, $f26
	mfc1	$6, $f20
	mfhc1	$7, $f20
	lui	$1, 17200
	lw	$25, %call16(mix)($16)
	sw	$1, 20($sp)
	sw	$17, 16($sp)
	move	$4, $19
	.reloc ($tmp23), R_MIPS_JALR, mix
$tmp23:
	jalr	$25
	move	$5, $20
	move	$4, $2
	move	$5, $3
	lw	$25, %call16(mix)($16)
	move	$6, $22
	.reloc ($tmp24), R_MIPS_JALR, mix
$tmp24:
	jalr	$25
	move	$7, $23
	move	$4, $2
	move	$5, $3
	lw	$25, %call16(mix)($16)
	move	$6, $18
	.reloc ($tmp25), R_MIPS_JALR, mix
$tmp25:
	jalr	$25
	move	$7, $21
	move	$18, $2
	move	$19, $3
	lw	$25, %call16(__fixdfdi)($16)
	mov.d	$f12, $f24
	.reloc ($tmp26), R_MIPS_JALR, __fixdfdi
$tmp26:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	move	$7, $3
	lw	$25, %call16(mix)($16)
	move	$4, $18
	.reloc ($tmp27), R_MIPS_JALR, mix
$tmp27:
	jalr	$25
	move	$5, $19
	move	$18, $2
	move	$19, $3
	cvt.s.d	$f12, $f24
	lw	$25, %call16(__fixsfdi)($16)
	.reloc ($tmp28), R_MIPS_JALR, __fixsfdi
$tmp28:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	move	$7, $3
	lw	$25, %call16(mix)($16)
	move	$4, $18
	.reloc ($tmp29), R_MIPS_JALR, mix
$tmp29:
	jalr	$25
	move	$5, $19
	move	$18, $2
	move	$19, $3
	lw	$1, %got($CPI5_1)($16)
	ldc1	$f0, %lo($CPI5_1)($1)
	mul.d	$f12, $f20, $f0
	lw	$25, %call16(__fixunsdfdi)($16)
	.reloc ($tmp30), R_MIPS_JALR, __fixunsdfdi
$tmp30:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	move	$7, $3
	lw	$25, %call16(mix)($16)
	move	$4, $18
	.reloc ($tmp31), R_MIPS_JALR, mix
$tmp31:
	jalr	$25
	move	$5, $19
	move	$18, $2
	move	$19, $3
	lw	$1, %got($CPI5_2)($16)
	lwc1	$f0, %lo($CPI5_2)($1)
	mul.s	$f12, $f22, $f0
	lw	$25, %call16(__fixunssfdi)($16)
	.reloc ($tmp32), R_MIPS_JALR, __fixunssfdi
$tmp32:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	move	$7, $3
	lw	$25, %call16(mix)($16)
	move	$4, $18
	.reloc ($tmp33), R_MIPS_JALR, mix
$tmp33:
	jalr	$25
	move	$5, $19
	move	$4, $2
	move	$5, $3
	lw	$1, %got($CPI5_3)($16)
	ldc1	$f0, %lo($CPI5_3)($1)
	ldc1	$f2, 16($sp)
	sub.d	$f0, $f2, $f0
	lw	$1, %got($CPI5_4)($16)
	ldc1	$f2, %lo($CPI5_4)($1)
	mul.d	$f0, $f0, $f2
	trunc.w.d	$f2, $f0
	lw	$1, %got($CPI5_5)($16)
	mfc1	$2, $f2
	ldc1	$f2, %lo($CPI5_5)($1)
	sub.d	$f4, $f0, $f2
	trunc.w.d	$f4, $f4
	lui	$1, 32768
	mfc1	$3, $f4
	xor	$6, $3, $1
	c.olt.d	$f0, $f2
	movt	$6, $2, $fcc0
	lw	$25, %call16(mix)($16)
	.reloc ($tmp34), R_MIPS_JALR, mix
$tmp34:
	jalr	$25
	addiu	$7, $zero, 0
	move	$4, $2
	move	$5, $3
	lw	$1, %got($CPI5_6)($16)
	lwc1	$f0, %lo($CPI5_6)($1)
	mtc1	$17, $f2
	cvt.s.w	$f2, $f2
	mul.s	$f0, $f2, $f0
	trunc.w.s	$f0, $f0
	mfc1	$6, $f0
	lw	$25, %call16(mix)($16)
	.reloc ($tmp35), R_MIPS_JALR, mix
$tmp35:
	jalr	$25
	sra	$7, $6, 31
	lw	$16, 28($sp)                    # 4-byte Folded Reload
	lw	$17, 32($sp)                    # 4-byte Folded Reload
	lw	$18, 36($sp)                    # 4-byte Folded Reload
	lw	$19, 40($sp)                    # 4-byte Folded Reload
	lw	$20, 44($sp)                    # 4-byte Folded Reload
	lw	$21, 48($sp)                    # 4-byte Folded Reload
	lw	$22, 52($sp)                    # 4-byte Folded Reload
	lw	$23, 56($sp)                    # 4-byte Folded Reload
	lw	$ra, 60($sp)                    # 4-byte Folded Reload
	ldc1	$f20, 64($sp)                   # 8-byte Folded Reload
	ldc1	$f22, 72($sp)                   # 8-byte Folded Reload
	ldc1	$f24, 80($sp)                   # 8-byte Folded Reload
	ldc1	$f26, 88($sp)                   # 8-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 96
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
