	.text
	.abicalls
	.section	.mdebug.abi32,"",@progbits
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.text
	.file	"integers.c"
	.globl	integers                        # -- Begin function integers
	.p2align	2
	.type	integers,@function
	.set	nomicromips
	.set	nomips16
	.ent	integers
integers:                               # @integers
	.frame	$sp,128,$ra
	.mask 	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -128
	sw	$ra, 124($sp)                   # 4-byte Folded Spill
	sw	$fp, 120($sp)                   # 4-byte Folded Spill
	sw	$23, 116($sp)                   # 4-byte Folded Spill
	sw	$22, 112($sp)                   # 4-byte Folded Spill
	sw	$21, 108($sp)                   # 4-byte Folded Spill
	sw	$20, 104($sp)                   # 4-byte Folded Spill
	sw	$19, 100($sp)                   # 4-byte Folded Spill
	sw	$18, 96($sp)                    # 4-byte Folded Spill
	sw	$17, 92($sp)                    # 4-byte Folded Spill
	sw	$16, 88($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	addiu	$19, $zero, 0
	addiu	$21, $zero, 200
	lw	$1, %got(random_wide)($16)
	addiu	$1, $1, %lo(random_wide)
	sw	$1, 52($sp)                     # 4-byte Folded Spill
	lw	$1, %got(narrow)($16)
	addiu	$1, $1, %lo(narrow)
	sw	$1, 48($sp)                     # 4-byte Folded Spill
	lw	$1, %got(bits)($16)
	addiu	$1, $1, %lo(bits)
	sw	$1, 44($sp)                     # 4-byte Folded Spill
	addiu	$23, $zero, 0
	addiu	$1, $zero, 0
	sw	$1, 84($sp)                     # 4-byte Folded Spill
	addiu	$1, $zero, 0
	sw	$1, 80($sp)                     # 4-byte Folded Spill
	addiu	$1, $zero, 0
	sw	$1, 76($sp)                     # 4-byte Folded Spill
	addiu	$1, $zero, 0
	sw	$1, 72($sp)                     # 4-byte Folded Spill
	addiu	$1, $zero, 0
	sw	$1, 40($sp)                     # 4-byte Folded Spill
	addiu	$1, $zero, 0
	sw	$1, 36($sp)                     # 4-byte Folded Spill
	addiu	$1, $zero, 0
	sw	$1, 60($sp)                     # 4-byte Folded Spill
	addiu	$1, $zero, 0
	b	$BB0_3
	sw	$1, 56($sp)
$BB0_1:                                 #   in Loop: Header=BB0_3 Depth=1
	lw	$19, 68($sp)                    # 4-byte Folded Reload
	lw	$23, 64($sp)                    # 4-byte Folded Reload
$BB0_2:                                 #   in Loop: Header=BB0_3 Depth=1
	addiu	$21, $21, -1
	beqz	$21, $BB0_7
	nop
$BB0_3:                                 # =>This Inner Loop Header: Depth=1
	lw	$17, 52($sp)                    # 4-byte Folded Reload
	move	$25, $17
	.reloc ($tmp0), R_MIPS_JALR, random_wide
$tmp0:
	jalr	$25
	nop
	move	$20, $2
	move	$25, $17
	.reloc ($tmp1), R_MIPS_JALR, random_wide
$tmp1:
	jalr	$25
	move	$fp, $3
	move	$17, $2
	move	$18, $3
	lw	$25, %call16(random_word)($16)
	.reloc ($tmp2), R_MIPS_JALR, random_word
$tmp2:
	jalr	$25
	move	$gp, $16
	move	$22, $2
	move	$4, $19
	move	$5, $23
	move	$6, $20
	lw	$25, 48($sp)                    # 4-byte Folded Reload
	.reloc ($tmp3), R_MIPS_JALR, narrow
$tmp3:
	jalr	$25
	move	$7, $17
	sw	$2, 68($sp)                     # 4-byte Folded Spill
	sw	$3, 64($sp)                     # 4-byte Folded Spill
	lw	$4, 84($sp)                     # 4-byte Folded Reload
	lw	$5, 80($sp)                     # 4-byte Folded Reload
	move	$6, $20
	lw	$25, 44($sp)                    # 4-byte Folded Reload
	.reloc ($tmp4), R_MIPS_JALR, bits
$tmp4:
	jalr	$25
	move	$7, $fp
	sw	$2, 84($sp)                     # 4-byte Folded Spill
	sw	$3, 80($sp)                     # 4-byte Folded Spill
	andi	$23, $22, 63
	sllv	$1, $fp, $23
	srl	$2, $20, 1
	not	$19, $23
	srlv	$2, $2, $19
	or	$7, $1, $2
	sllv	$6, $20, $23
	andi	$22, $22, 32
	movn	$7, $6, $22
	movn	$6, $zero, $22
	lw	$25, %call16(mix)($16)
	lw	$4, 76($sp)                     # 4-byte Folded Reload
	lw	$5, 72($sp)                     # 4-byte Folded Reload
	.reloc ($tmp5), R_MIPS_JALR, mix
$tmp5:
	jalr	$25
	move	$gp, $16
	move	$4, $2
	move	$5, $3
	srlv	$1, $20, $23
	sll	$2, $fp, 1
	sllv	$2, $2, $19
	or	$19, $2, $1
	srlv	$7, $fp, $23
	move	$6, $19
	movn	$6, $7, $22
	lw	$25, %call16(mix)($16)
	.reloc ($tmp6), R_MIPS_JALR, mix
$tmp6:
	jalr	$25
	movn	$7, $zero, $22
	move	$4, $2
	move	$5, $3
	srav	$7, $fp, $23
	sra	$1, $fp, 31
	movn	$19, $7, $22
	movn	$7, $1, $22
	lw	$25, %call16(mix)($16)
	.reloc ($tmp7), R_MIPS_JALR, mix
$tmp7:
	jalr	$25
	move	$6, $19
	move	$19, $2
	or	$1, $17, $18
	sw	$2, 76($sp)                     # 4-byte Folded Spill
	beqz	$1, $BB0_1
	sw	$3, 72($sp)
# %bb.4:                                #   in Loop: Header=BB0_3 Depth=1
	lw	$25, %call16(__udivdi3)($16)
	move	$4, $20
	move	$5, $fp
	move	$6, $17
	move	$7, $18
	.reloc ($tmp8), R_MIPS_JALR, __udivdi3
$tmp8:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	lw	$25, %call16(mix)($16)
	lw	$4, 60($sp)                     # 4-byte Folded Reload
	lw	$5, 56($sp)                     # 4-byte Folded Reload
	.reloc ($tmp9), R_MIPS_JALR, mix
$tmp9:
	jalr	$25
	move	$7, $3
	move	$22, $2
	move	$23, $3
	lw	$25, %call16(hide)($16)
	addiu	$4, $zero, 0
	.reloc ($tmp10), R_MIPS_JALR, hide
$tmp10:
	jalr	$25
	move	$gp, $16
	addu	$4, $20, $2
	lw	$25, %call16(__umoddi3)($16)
	sltu	$1, $4, $20
	sra	$2, $2, 31
	addu	$2, $fp, $2
	addu	$5, $2, $1
	move	$6, $17
	move	$7, $18
	.reloc ($tmp11), R_MIPS_JALR, __umoddi3
$tmp11:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	move	$7, $3
	lw	$25, %call16(mix)($16)
	move	$4, $22
	.reloc ($tmp12), R_MIPS_JALR, mix
$tmp12:
	jalr	$25
	move	$5, $23
	move	$4, $2
	addiu	$1, $17, -1
	addiu	$2, $zero, -3
	sltu	$2, $2, $1
	sltu	$1, $1, $17
	addu	$1, $18, $1
	movn	$2, $zero, $1
	sw	$4, 60($sp)                     # 4-byte Folded Spill
	bnez	$2, $BB0_6
	sw	$3, 56($sp)
# %bb.5:                                #   in Loop: Header=BB0_3 Depth=1
	lw	$25, %call16(__divdi3)($16)
	move	$4, $20
	move	$5, $fp
	move	$6, $17
	move	$7, $18
	.reloc ($tmp13), R_MIPS_JALR, __divdi3
$tmp13:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	lw	$25, %call16(mix)($16)
	lw	$4, 40($sp)                     # 4-byte Folded Reload
	lw	$5, 36($sp)                     # 4-byte Folded Reload
	.reloc ($tmp14), R_MIPS_JALR, mix
$tmp14:
	jalr	$25
	move	$7, $3
	move	$22, $2
	move	$23, $3
	lw	$25, %call16(hide)($16)
	.reloc ($tmp15), R_MIPS_JALR, hide
$tmp15:
	jalr	$25
	addiu	$4, $zero, 0
	addu	$4, $20, $2
	lw	$25, %call16(__moddi3)($16)
	sltu	$1, $4, $20
	sra	$2, $2, 31
	addu	$2, $fp, $2
	addu	$5, $2, $1
	move	$6, $17
	move	$7, $18
	.reloc ($tmp16), R_MIPS_JALR, __moddi3
$tmp16:
	jalr	$25
	move	$gp, $16
	move	$6, $2
	move	$7, $3
	lw	$25, %call16(mix)($16)
	move	$4, $22
	.reloc ($tmp17), R_MIPS_JALR, mix
$tmp17:
	jalr	$25
	move	$5, $23
	sw	$2, 40($sp)                     # 4-byte Folded Spill
	sw	$3, 36($sp)                     # 4-byte Folded Spill
	lw	$19, 68($sp)                    # 4-byte Folded Reload
	lw	$23, 64($sp)                    # 4-byte Folded Reload
	b	$BB0_2
	nop
$BB0_6:                                 #   in Loop: Header=BB0_3 Depth=1
	lw	$19, 68($sp)                    # 4-byte Folded Reload
	lw	$23, 64($sp)                    # 4-byte Folded Reload
	b	$BB0_2
	nop
$BB0_7:
	lw	$1, 72($sp)                     # 4-byte Folded Reload
	sw	$1, 28($sp)
	lw	$1, 76($sp)                     # 4-byte Folded Reload
	sw	$1, 24($sp)
	lw	$1, 80($sp)                     # 4-byte Folded Reload
	sw	$1, 20($sp)
	lw	$1, 84($sp)                     # 4-byte Folded Reload
	sw	$1, 16($sp)
	lw	$1, %got($.str)($16)
	addiu	$4, $1, %lo($.str)
	lw	$25, %call16(print)($16)
	move	$6, $19
	move	$7, $23
	.reloc ($tmp18), R_MIPS_JALR, print
$tmp18:
	jalr	$25
	move	$gp, $16
	lw	$1, %got($.str.1)($16)
	lw	$2, 36($sp)                     # 4-byte Folded Reload
	sw	$2, 20($sp)
	lw	$2, 40($sp)                     # 4-byte Folded Reload
	sw	$2, 16($sp)
	lw	$25, %call16(print)($16)
	lw	$6, 60($sp)                     # 4-byte Folded Reload
	lw	$7, 56($sp)                     # 4-byte Folded Reload
	.reloc ($tmp19), R_MIPS_JALR, print
$tmp19:
	jalr	$25
	addiu	$4, $1, %lo($.str.1)
	lw	$16, 88($sp)                    # 4-byte Folded Reload
	lw	$17, 92($sp)                    # 4-byte Folded Reload
	lw	$18, 96($sp)                    # 4-byte Folded Reload
	lw	$19, 100($sp)                   # 4-byte Folded Reload
	lw	$20, 104($sp)                   # 4-byte Folded Reload
	lw	$21, 108($sp)                   # 4-byte Folded Reload
	lw	$22, 112($sp)                   # 4-byte Folded Reload
	lw	$23, 116($sp)                   # 4-byte Folded Reload
	lw	$fp, 120($sp)                   # 4-byte Folded Reload
	lw	$ra, 124($sp)                   # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 128
	.set	at
	.set	macro
	.set	reorder
	.end	integers
$func_end0:
	.size	integers, ($func_end0)-integers
                                        # -- End function
	.p2align	2                               # -- Begin function random_wide
	.type	random_wide,@function
	.set	nomicromips
	.set	nomips16
	.ent	random_wide
random_wide:                            # @random_wide
	.frame	$sp,32,$ra
	.mask 	0x80070000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -32
	sw	$ra, 28($sp)                    # 4-byte Folded Spill
	sw	$18, 24($sp)                    # 4-byte Folded Spill
	sw	$17, 20($sp)                    # 4-byte Folded Spill
	sw	$16, 16($sp)                    # 4-byte Folded Spill
	addu	$18, $2, $25
	lw	$25, %call16(random_word)($18)
	.reloc ($tmp20), R_MIPS_JALR, random_word
$tmp20:
	jalr	$25
	move	$gp, $18
	lw	$25, %call16(random_word)($18)
	.reloc ($tmp21), R_MIPS_JALR, random_word
$tmp21:
	jalr	$25
	move	$16, $2
	lw	$25, %call16(random_word)($18)
	.reloc ($tmp22), R_MIPS_JALR, random_word
$tmp22:
	jalr	$25
	move	$17, $2
	andi	$1, $2, 256
	beqz	$1, $BB1_2
	nop
# %bb.1:
	ext	$1, $2, 10, 6
	addiu	$3, $zero, -1
	srlv	$3, $3, $1
	not	$1, $1
	addiu	$4, $zero, -2
	sllv	$1, $4, $1
	or	$1, $1, $3
	srl	$4, $2, 10
	andi	$4, $4, 32
	movn	$1, $3, $4
	or	$17, $1, $17
	movn	$3, $zero, $4
	or	$16, $3, $16
$BB1_2:
	andi	$1, $2, 512
	beqz	$1, $BB1_4
	nop
# %bb.3:
	ext	$1, $2, 16, 6
	addiu	$3, $zero, -1
	sllv	$3, $3, $1
	lui	$4, 32767
	ori	$4, $4, 65535
	not	$1, $1
	srlv	$1, $4, $1
	or	$1, $3, $1
	srl	$4, $2, 16
	andi	$4, $4, 32
	movn	$1, $3, $4
	and	$16, $16, $1
	movn	$3, $zero, $4
	and	$17, $17, $3
$BB1_4:
	andi	$3, $2, 63
	srlv	$1, $17, $3
	not	$4, $3
	sll	$5, $16, 1
	sllv	$4, $5, $4
	or	$1, $4, $1
	srlv	$3, $16, $3
	andi	$4, $2, 32
	movn	$1, $3, $4
	negu	$5, $1
	slti	$2, $2, 0
	sltu	$6, $zero, $1
	movn	$1, $5, $2
	movn	$3, $zero, $4
	addu	$4, $3, $6
	negu	$4, $4
	movn	$3, $4, $2
	move	$2, $1
	lw	$16, 16($sp)                    # 4-byte Folded Reload
	lw	$17, 20($sp)                    # 4-byte Folded Reload
	lw	$18, 24($sp)                    # 4-byte Folded Reload
	lw	$ra, 28($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 32
	.set	at
	.set	macro
	.set	reorder
	.end	random_wide
$func_end1:
	.size	random_wide, ($func_end1)-random_wide
                                        # -- End function
	.p2align	2                               # -- Begin function narrow
	.type	narrow,@function
	.set	nomicromips
	.set	nomips16
	.ent	narrow
narrow:                                 # @narrow
	.frame	$sp,32,$ra
	.mask 	0x80070000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -32
	sw	$ra, 28($sp)                    # 4-byte Folded Spill
	sw	$18, 24($sp)                    # 4-byte Folded Spill
	sw	$17, 20($sp)                    # 4-byte Folded Spill
	sw	$16, 16($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	move	$18, $7
	move	$17, $6
	seb	$1, $6
	andi	$2, $7, 255
	addu	$1, $2, $1
	seh	$2, $7
	addu	$6, $1, $2
	sra	$7, $6, 31
	lw	$25, %call16(mix)($16)
	.reloc ($tmp23), R_MIPS_JALR, mix
$tmp23:
	jalr	$25
	move	$gp, $16
	move	$4, $2
	move	$5, $3
	rotr	$6, $17, 7
	lw	$25, %call16(mix)($16)
	.reloc ($tmp24), R_MIPS_JALR, mix
$tmp24:
	jalr	$25
	addiu	$7, $zero, 0
	move	$4, $2
	move	$5, $3
	negu	$1, $18
	rotrv	$6, $17, $1
	lw	$25, %call16(mix)($16)
	.reloc ($tmp25), R_MIPS_JALR, mix
$tmp25:
	jalr	$25
	addiu	$7, $zero, 0
	move	$4, $2
	move	$5, $3
	multu	$18, $17
	mfhi	$1
	mflo	$2
	mtlo	$2
	mthi	$1
	madd	$18, $17
	mflo	$6
	lw	$25, %call16(mix)($16)
	.reloc ($tmp26), R_MIPS_JALR, mix
$tmp26:
	jalr	$25
	mfhi	$7
	move	$4, $2
	move	$5, $3
	lui	$1, 52428
	ori	$1, $1, 52429
	multu	$17, $1
	mfhi	$1
	lui	$2, 37449
	ori	$2, $2, 9363
	mult	$17, $2
	mfhi	$2
	addu	$2, $2, $17
	srl	$3, $2, 31
	sra	$2, $2, 2
	addu	$2, $2, $3
	srl	$1, $1, 3
	sll	$3, $1, 1
	sll	$1, $1, 3
	addu	$1, $1, $3
	subu	$1, $17, $1
	wsbh	$3, $17
	addu	$1, $2, $1
	rotr	$2, $3, 16
	addu	$6, $1, $2
	lw	$25, %call16(mix)($16)
	.reloc ($tmp27), R_MIPS_JALR, mix
$tmp27:
	jalr	$25
	addiu	$7, $zero, 0
	blez	$18, $BB2_2
	nop
# %bb.1:
	divu	$zero, $17, $18
	teq	$18, $zero, 7
	mflo	$1
	div	$zero, $17, $18
	teq	$18, $zero, 7
	mflo	$4
	mul	$5, $4, $18
	subu	$5, $17, $5
	xor	$4, $5, $4
	xor	$6, $4, $1
	lw	$25, %call16(mix)($16)
	move	$4, $2
	move	$5, $3
	.reloc ($tmp28), R_MIPS_JALR, mix
$tmp28:
	jalr	$25
	addiu	$7, $zero, 0
$BB2_2:
	lw	$16, 16($sp)                    # 4-byte Folded Reload
	lw	$17, 20($sp)                    # 4-byte Folded Reload
	lw	$18, 24($sp)                    # 4-byte Folded Reload
	lw	$ra, 28($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 32
	.set	at
	.set	macro
	.set	reorder
	.end	narrow
$func_end2:
	.size	narrow, ($func_end2)-narrow
                                        # -- End function
	.p2align	2                               # -- Begin function bits
	.type	bits,@function
	.set	nomicromips
	.set	nomips16
	.ent	bits
bits:                                   # @bits
	.frame	$sp,40,$ra
	.mask 	0x801f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -40
	sw	$ra, 36($sp)                    # 4-byte Folded Spill
	sw	$20, 32($sp)                    # 4-byte Folded Spill
	sw	$19, 28($sp)                    # 4-byte Folded Spill
	sw	$18, 24($sp)                    # 4-byte Folded Spill
	sw	$17, 20($sp)                    # 4-byte Folded Spill
	sw	$16, 16($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	move	$17, $7
	move	$18, $6
	lui	$1, 21845
	ori	$1, $1, 21845
	srl	$2, $7, 1
	and	$2, $2, $1
	subu	$2, $7, $2
	lui	$3, 13107
	ori	$3, $3, 13107
	and	$6, $2, $3
	srl	$2, $2, 2
	and	$2, $2, $3
	addu	$2, $6, $2
	srl	$6, $18, 1
	and	$1, $6, $1
	subu	$1, $18, $1
	srl	$6, $2, 4
	and	$7, $1, $3
	srl	$1, $1, 2
	and	$1, $1, $3
	lui	$3, 3855
	ori	$3, $3, 3855
	addu	$1, $7, $1
	lw	$25, %call16(mix)($16)
	addu	$2, $2, $6
	and	$2, $2, $3
	sll	$6, $2, 8
	addu	$6, $6, $2
	sll	$7, $2, 16
	addu	$6, $7, $6
	sll	$2, $2, 24
	addu	$2, $2, $6
	srl	$6, $1, 4
	addu	$1, $1, $6
	and	$1, $1, $3
	srl	$2, $2, 24
	sll	$3, $1, 8
	addu	$3, $3, $1
	sll	$6, $1, 16
	addu	$3, $6, $3
	sll	$1, $1, 24
	addu	$19, $1, $3
	srl	$1, $19, 24
	addu	$20, $1, $2
	sll	$2, $1, 5
	sll	$3, $1, 2
	subu	$2, $3, $2
	sll	$1, $1, 7
	addu	$1, $1, $2
	addu	$6, $1, $20
	addiu	$7, $zero, 0
	.reloc ($tmp29), R_MIPS_JALR, mix
$tmp29:
	jalr	$25
	move	$gp, $16
	move	$4, $2
	move	$5, $3
	andi	$1, $20, 1
	srl	$2, $19, 23
	andi	$2, $2, 2
	or	$6, $2, $1
	lw	$25, %call16(mix)($16)
	.reloc ($tmp30), R_MIPS_JALR, mix
$tmp30:
	jalr	$25
	addiu	$7, $zero, 0
	move	$4, $2
	move	$5, $3
	addiu	$1, $17, -1
	not	$2, $17
	and	$1, $2, $1
	clz	$1, $1
	addiu	$2, $zero, 64
	subu	$19, $2, $1
	addiu	$1, $18, -1
	not	$2, $18
	and	$1, $2, $1
	clz	$1, $1
	addiu	$2, $zero, 32
	subu	$1, $2, $1
	movn	$19, $1, $18
	addiu	$2, $19, 1
	or	$20, $18, $17
	movz	$2, $zero, $20
	sll	$3, $1, 5
	sll	$6, $1, 2
	subu	$3, $6, $3
	sll	$1, $1, 7
	addu	$1, $1, $3
	addiu	$1, $1, 100
	movz	$1, $zero, $18
	addu	$6, $1, $2
	lw	$25, %call16(mix)($16)
	.reloc ($tmp31), R_MIPS_JALR, mix
$tmp31:
	jalr	$25
	addiu	$7, $zero, 0
	move	$4, $2
	beqz	$20, $BB3_2
	move	$5, $3
# %bb.1:
	clz	$1, $18
	addiu	$1, $1, 32
	clz	$2, $17
	movn	$1, $2, $17
	sll	$2, $19, 5
	sll	$3, $19, 2
	subu	$2, $3, $2
	sll	$3, $19, 7
	addu	$2, $3, $2
	addu	$6, $2, $1
	lw	$25, %call16(mix)($16)
	.reloc ($tmp32), R_MIPS_JALR, mix
$tmp32:
	jalr	$25
	addiu	$7, $zero, 0
	move	$4, $2
	move	$5, $3
$BB3_2:
	wsbh	$1, $18
	rotr	$7, $1, 16
	wsbh	$1, $17
	lw	$25, %call16(mix)($16)
	.reloc ($tmp33), R_MIPS_JALR, mix
$tmp33:
	jalr	$25
	rotr	$6, $1, 16
	lw	$16, 16($sp)                    # 4-byte Folded Reload
	lw	$17, 20($sp)                    # 4-byte Folded Reload
	lw	$18, 24($sp)                    # 4-byte Folded Reload
	lw	$19, 28($sp)                    # 4-byte Folded Reload
	lw	$20, 32($sp)                    # 4-byte Folded Reload
	lw	$ra, 36($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 40
	.set	at
	.set	macro
	.set	reorder
	.end	bits
$func_end3:
	.size	bits, ($func_end3)-bits
                                        # -- End function
	.type	$.str,@object                   # @.str
	.section	.rodata.str1.1,"aMS",@progbits,1
$.str:
	.asciz	"words %X\ncounts %X\nshifts %X"
	.size	$.str, 29

	.type	$.str.1,@object                 # @.str.1
$.str.1:
	.asciz	"division %X %X"
	.size	$.str.1, 15

	.ident	"Debian clang version 14.0.6"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.text
