	.text
	.abicalls
	.section	.mdebug.abi32,"",@progbits
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.text
	.file	"data.c"
	.weak	replaced                        # -- Begin function replaced
	.p2align	2
	.type	replaced,@function
	.set	nomicromips
	.set	nomips16
	.ent	replaced
replaced:                               # @replaced
	.frame	$fp,8,$ra
	.mask 	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$sp, $sp, -8
	sw	$ra, 4($sp)                     # 4-byte Folded Spill
	sw	$fp, 0($sp)                     # 4-byte Folded Spill
	move	$fp, $sp
	addiu	$2, $zero, 1
	move	$sp, $fp
	lw	$fp, 0($sp)                     # 4-byte Folded Reload
	lw	$ra, 4($sp)                     # 4-byte Folded Reload
	addiu	$sp, $sp, 8
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	replaced
$func_end0:
	.size	replaced, ($func_end0)-replaced
                                        # -- End function
	.globl	original                        # -- Begin function original
	.p2align	2
	.type	original,@function
	.set	nomicromips
	.set	nomips16
	.ent	original
original:                               # @original
	.frame	$fp,8,$ra
	.mask 	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -8
	sw	$ra, 4($sp)                     # 4-byte Folded Spill
	sw	$fp, 0($sp)                     # 4-byte Folded Spill
	move	$fp, $sp
	addu	$3, $2, $25
	lw	$1, %got(own)($3)
	addiu	$1, $1, %lo(own)
	lw	$2, 0($1)
	addiu	$1, $zero, 1
	addu	$1, $2, $1
	lw	$3, %got(own)($3)
	addiu	$3, $3, %lo(own)
	sw	$1, 0($3)
	move	$sp, $fp
	lw	$fp, 0($sp)                     # 4-byte Folded Reload
	lw	$ra, 4($sp)                     # 4-byte Folded Reload
	addiu	$sp, $sp, 8
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	original
$func_end1:
	.size	original, ($func_end1)-original
                                        # -- End function
	.globl	data                            # -- Begin function data
	.p2align	2
	.type	data,@function
	.set	nomicromips
	.set	nomips16
	.ent	data
data:                                   # @data
	.frame	$fp,640,$ra
	.mask 	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -640
	sw	$ra, 636($sp)                   # 4-byte Folded Spill
	sw	$fp, 632($sp)                   # 4-byte Folded Spill
	sw	$23, 628($sp)                   # 4-byte Folded Spill
	sw	$22, 624($sp)                   # 4-byte Folded Spill
	sw	$21, 620($sp)                   # 4-byte Folded Spill
	sw	$20, 616($sp)                   # 4-byte Folded Spill
	sw	$19, 612($sp)                   # 4-byte Folded Spill
	sw	$18, 608($sp)                   # 4-byte Folded Spill
	sw	$17, 604($sp)                   # 4-byte Folded Spill
	sw	$16, 600($sp)                   # 4-byte Folded Spill
	move	$fp, $sp
	addu	$gp, $2, $25
	sw	$gp, 304($fp)                   # 4-byte Folded Spill
	lw	$1, %got($__const.data.fields)($gp)
	lw	$2, %lo($__const.data.fields)($1)
	sw	$2, 592($fp)
	addiu	$1, $1, %lo($__const.data.fields)
	lw	$1, 4($1)
	sw	$1, 596($fp)
	lw	$25, %call16(hide)($gp)
	addiu	$4, $zero, 9
	.reloc ($tmp0), R_MIPS_JALR, hide
$tmp0:
	jalr	$25
	nop
	lw	$1, 304($fp)                    # 4-byte Folded Reload
	move	$5, $2
	lw	$1, %got(change)($1)
	addiu	$25, $1, %lo(change)
	addiu	$4, $fp, 592
	.reloc ($tmp1), R_MIPS_JALR, change
$tmp1:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$2, 596($fp)
	lw	$1, 592($fp)
	andi	$5, $1, 7
	sll	$3, $1, 18
	sra	$6, $3, 21
	ext	$7, $1, 14, 1
	sll	$3, $2, 17
	srl	$1, $1, 15
	or	$1, $1, $3
	ext	$3, $2, 15, 8
	move	$2, $sp
	sw	$3, 20($2)
	sw	$1, 16($2)
	lw	$1, %got($.str.3)($gp)
	addiu	$4, $1, %lo($.str.3)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp2), R_MIPS_JALR, print
$tmp2:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$25, %call16(hide)($gp)
	addiu	$4, $zero, 1
	sw	$4, 272($fp)                    # 4-byte Folded Spill
	.reloc ($tmp3), R_MIPS_JALR, hide
$tmp3:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sll	$1, $2, 4
	subu	$2, $1, $2
	lw	$1, %got(packs)($gp)
	addu	$1, $1, $2
	sw	$1, 588($fp)
	lw	$2, 588($fp)
                                        # implicit-def: $v1
	lwl	$3, -11($2)
	lwr	$3, -14($2)
                                        # implicit-def: $at
	lwl	$1, 4($2)
	lwr	$1, 1($2)
	addu	$1, $1, $3
	swl	$1, 4($2)
	swr	$1, 1($2)
	lw	$2, 588($fp)
	lbu	$3, 5($2)
	lbu	$1, 6($2)
	sll	$1, $1, 8
	or	$3, $1, $3
	sll	$1, $3, 1
	addu	$1, $1, $3
	sb	$1, 5($2)
	srl	$1, $1, 8
	sb	$1, 6($2)
	lw	$7, 588($fp)
	sw	$7, 160($fp)                    # 4-byte Folded Spill
                                        # implicit-def: $a1
	lwl	$5, 4($7)
	lwr	$5, 1($7)
	lbu	$2, 5($7)
	lb	$1, 6($7)
	sll	$1, $1, 8
	or	$6, $1, $2
                                        # implicit-def: $v0
	lwl	$2, 10($7)
	lwr	$2, 7($7)
                                        # implicit-def: $at
	lwl	$1, 14($7)
	lwr	$1, 11($7)
                                        # implicit-def: $v1
	lwl	$3, -5($7)
	lwr	$3, -8($7)
                                        # implicit-def: $a0
	lwl	$4, -1($7)
	lwr	$4, -4($7)
	addu	$1, $1, $4
	addu	$3, $2, $3
	sltu	$2, $3, $2
	addu	$1, $1, $2
	move	$2, $sp
	sw	$3, 16($2)
	sw	$1, 20($2)
	lw	$1, %got($.str.4)($gp)
	addiu	$4, $1, %lo($.str.4)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp4), R_MIPS_JALR, print
$tmp4:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$25, %call16(memset)($gp)
	addiu	$4, $fp, 448
	addiu	$5, $zero, 0
	sw	$5, 288($fp)                    # 4-byte Folded Spill
	addiu	$6, $zero, 136
	.reloc ($tmp5), R_MIPS_JALR, memset
$tmp5:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lui	$1, 16376
	sw	$1, 572($fp)
	sw	$zero, 568($fp)
	lw	$25, %call16(hide)($gp)
	addiu	$4, $zero, 2
	sw	$4, 228($fp)                    # 4-byte Folded Spill
	.reloc ($tmp6), R_MIPS_JALR, hide
$tmp6:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sll	$2, $2, 2
	lw	$1, %got(names)($gp)
	sw	$1, 292($fp)                    # 4-byte Folded Spill
	addu	$1, $1, $2
	lw	$1, 0($1)
	sw	$1, 576($fp)
	lw	$25, %call16(hide)($gp)
	addiu	$4, $zero, 29
	.reloc ($tmp7), R_MIPS_JALR, hide
$tmp7:
	jalr	$25
	nop
	lw	$6, 448($fp)
	lw	$7, 452($fp)
	lw	$1, 456($fp)
	sw	$1, 192($fp)                    # 4-byte Folded Spill
	lw	$4, 460($fp)
	lw	$5, 464($fp)
	lw	$8, 468($fp)
	lw	$9, 472($fp)
	lw	$10, 476($fp)
	lw	$11, 480($fp)
	lw	$12, 484($fp)
	lw	$13, 488($fp)
	lw	$14, 492($fp)
	lw	$15, 496($fp)
	lw	$24, 500($fp)
	lw	$25, 504($fp)
	lw	$gp, 508($fp)
	lw	$16, 512($fp)
	lw	$17, 516($fp)
	lw	$18, 520($fp)
	lw	$19, 524($fp)
	lw	$20, 528($fp)
	lw	$21, 532($fp)
	lw	$22, 536($fp)
	lw	$23, 540($fp)
	lw	$ra, 544($fp)
	lw	$1, 548($fp)
	sw	$1, 196($fp)                    # 4-byte Folded Spill
	lw	$3, 552($fp)
	lw	$1, 556($fp)
	sw	$1, 188($fp)                    # 4-byte Folded Spill
	lw	$1, 560($fp)
	sw	$1, 184($fp)                    # 4-byte Folded Spill
	lw	$1, 564($fp)
	sw	$1, 180($fp)                    # 4-byte Folded Spill
	lw	$1, 568($fp)
	sw	$1, 176($fp)                    # 4-byte Folded Spill
	lw	$1, 572($fp)
	sw	$1, 172($fp)                    # 4-byte Folded Spill
	lw	$1, 576($fp)
	sw	$1, 168($fp)                    # 4-byte Folded Spill
	lw	$1, 580($fp)
	sw	$1, 164($fp)                    # 4-byte Folded Spill
	move	$1, $sp
	sw	$1, 200($fp)                    # 4-byte Folded Spill
	sw	$2, 144($1)
	lw	$1, 164($fp)                    # 4-byte Folded Reload
	lw	$2, 200($fp)                    # 4-byte Folded Reload
	sw	$1, 140($2)
	lw	$2, 168($fp)                    # 4-byte Folded Reload
	lw	$1, 200($fp)                    # 4-byte Folded Reload
	sw	$2, 136($1)
	lw	$1, 172($fp)                    # 4-byte Folded Reload
	lw	$2, 200($fp)                    # 4-byte Folded Reload
	sw	$1, 132($2)
	lw	$2, 176($fp)                    # 4-byte Folded Reload
	lw	$1, 200($fp)                    # 4-byte Folded Reload
	sw	$2, 128($1)
	lw	$1, 180($fp)                    # 4-byte Folded Reload
	lw	$2, 200($fp)                    # 4-byte Folded Reload
	sw	$1, 124($2)
	lw	$2, 184($fp)                    # 4-byte Folded Reload
	lw	$1, 200($fp)                    # 4-byte Folded Reload
	sw	$2, 120($1)
	lw	$1, 188($fp)                    # 4-byte Folded Reload
	lw	$2, 200($fp)                    # 4-byte Folded Reload
	sw	$1, 116($2)
	lw	$2, 192($fp)                    # 4-byte Folded Reload
	lw	$1, 200($fp)                    # 4-byte Folded Reload
	sw	$3, 112($1)
	lw	$1, 196($fp)                    # 4-byte Folded Reload
	lw	$3, 200($fp)                    # 4-byte Folded Reload
	sw	$1, 108($3)
	lw	$1, 304($fp)                    # 4-byte Folded Reload
	sw	$ra, 104($3)
	sw	$23, 100($3)
	sw	$22, 96($3)
	sw	$21, 92($3)
	sw	$20, 88($3)
	sw	$19, 84($3)
	sw	$18, 80($3)
	sw	$17, 76($3)
	sw	$16, 72($3)
	sw	$gp, 68($3)
	sw	$25, 64($3)
	sw	$24, 60($3)
	sw	$15, 56($3)
	sw	$14, 52($3)
	sw	$13, 48($3)
	sw	$12, 44($3)
	sw	$11, 40($3)
	sw	$10, 36($3)
	sw	$9, 32($3)
	sw	$8, 28($3)
	sw	$5, 24($3)
	sw	$4, 20($3)
	sw	$2, 16($3)
	lw	$1, %got(heavier)($1)
	addiu	$25, $1, %lo(heavier)
	addiu	$4, $fp, 312
                                        # implicit-def: $a1
	.reloc ($tmp8), R_MIPS_JALR, heavier
$tmp8:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$5, 564($fp)
	lw	$6, 428($fp)
	ldc1	$f0, 432($fp)
	lw	$2, 440($fp)
	move	$1, $sp
	sw	$2, 24($1)
	sdc1	$f0, 16($1)
	lw	$1, %got($.str.5)($gp)
	addiu	$4, $1, %lo($.str.5)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp9), R_MIPS_JALR, print
$tmp9:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$25, %call16(hide)($gp)
	addiu	$4, $zero, 3
	.reloc ($tmp10), R_MIPS_JALR, hide
$tmp10:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$3, $2
	lw	$2, %got(small)($gp)
	lh	$1, %lo(small)($2)
	addu	$1, $1, $3
	sw	$1, 204($fp)                    # 4-byte Folded Spill
	sh	$1, %lo(small)($2)
	lw	$25, %call16(hide)($gp)
	lui	$1, 91
	ori	$4, $1, 36223
	sw	$4, 208($fp)                    # 4-byte Folded Spill
	.reloc ($tmp11), R_MIPS_JALR, hide
$tmp11:
	jalr	$25
	nop
	lw	$1, 204($fp)                    # 4-byte Folded Reload
	lw	$4, 208($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$3, $2
	lw	$2, %got(large)($gp)
	addiu	$2, $2, %lo(large)
	sw	$2, 212($fp)                    # 4-byte Folded Spill
	addu	$2, $2, $3
	sb	$1, 0($2)
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp12), R_MIPS_JALR, hide
$tmp12:
	jalr	$25
	nop
	lw	$4, 212($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	addu	$1, $4, $2
	lb	$1, 0($1)
	sw	$1, 216($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp13), R_MIPS_JALR, hide
$tmp13:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	andi	$1, $2, 63
	sw	$1, 220($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	addiu	$4, $zero, 7
	sw	$4, 240($fp)                    # 4-byte Folded Spill
	.reloc ($tmp14), R_MIPS_JALR, hide
$tmp14:
	jalr	$25
	nop
	lw	$5, 216($fp)                    # 4-byte Folded Reload
	lw	$6, 220($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sll	$2, $2, 2
	lw	$1, %got(zeros)($gp)
	addu	$1, $1, $2
	lw	$7, 0($1)
	lw	$1, %got($.str.6)($gp)
	addiu	$4, $1, %lo($.str.6)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp15), R_MIPS_JALR, print
$tmp15:
	jalr	$25
	nop
	lw	$4, 272($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$1, %got(inner)($gp)
	lw	$1, 0($1)
	sw	$1, 224($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp16), R_MIPS_JALR, hide
$tmp16:
	jalr	$25
	nop
	lw	$1, 224($fp)                    # 4-byte Folded Reload
	lw	$4, 288($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sll	$2, $2, 2
	addu	$1, $1, $2
	lw	$1, 0($1)
	sw	$1, 256($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp17), R_MIPS_JALR, hide
$tmp17:
	jalr	$25
	nop
	lw	$4, 272($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sll	$2, $2, 3
	lw	$1, %got(wide)($gp)
	sw	$1, 244($fp)                    # 4-byte Folded Spill
	addu	$1, $1, $2
	lw	$2, 4($1)
	sw	$2, 264($fp)                    # 4-byte Folded Spill
	lw	$1, 0($1)
	sw	$1, 260($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp18), R_MIPS_JALR, hide
$tmp18:
	jalr	$25
	nop
	lw	$4, 228($fp)                    # 4-byte Folded Reload
	lw	$1, 244($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sll	$2, $2, 3
	addu	$1, $1, $2
	lw	$2, 0($1)
	sw	$2, 236($fp)                    # 4-byte Folded Spill
	lw	$1, 4($1)
	sw	$1, 232($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp19), R_MIPS_JALR, hide
$tmp19:
	jalr	$25
	nop
	lw	$1, 232($fp)                    # 4-byte Folded Reload
	lw	$3, 236($fp)                    # 4-byte Folded Reload
	lw	$4, 240($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$5, $2
	lw	$2, 244($fp)                    # 4-byte Folded Reload
	sll	$5, $5, 3
	addu	$5, $2, $5
	lw	$2, 0($5)
	lw	$5, 4($5)
	addu	$1, $1, $5
	addu	$2, $3, $2
	sw	$2, 252($fp)                    # 4-byte Folded Spill
	sltu	$2, $2, $3
	addu	$1, $1, $2
	sw	$1, 248($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp20), R_MIPS_JALR, hide
$tmp20:
	jalr	$25
	nop
	lw	$3, 248($fp)                    # 4-byte Folded Reload
	lw	$1, 252($fp)                    # 4-byte Folded Reload
	lw	$5, 256($fp)                    # 4-byte Folded Reload
	lw	$6, 260($fp)                    # 4-byte Folded Reload
	lw	$7, 264($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$4, $2
	lw	$2, %got(filled)($gp)
	addu	$2, $2, $4
	lb	$4, 0($2)
	move	$2, $sp
	sw	$4, 24($2)
	sw	$3, 20($2)
	sw	$1, 16($2)
	lw	$1, %got($.str.7)($gp)
	addiu	$4, $1, %lo($.str.7)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp21), R_MIPS_JALR, print
$tmp21:
	jalr	$25
	nop
	lw	$4, 288($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp22), R_MIPS_JALR, hide
$tmp22:
	jalr	$25
	nop
	lw	$4, 272($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sw	$2, 268($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp23), R_MIPS_JALR, hide
$tmp23:
	jalr	$25
	nop
	lw	$4, 268($fp)                    # 4-byte Folded Reload
	lw	$1, 304($fp)                    # 4-byte Folded Reload
	move	$5, $2
	lw	$1, %got(either)($1)
	addiu	$25, $1, %lo(either)
	sw	$25, 280($fp)                   # 4-byte Folded Spill
	.reloc ($tmp24), R_MIPS_JALR, either
$tmp24:
	jalr	$25
	nop
	lw	$4, 272($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sw	$2, 284($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp25), R_MIPS_JALR, hide
$tmp25:
	jalr	$25
	nop
	lw	$4, 272($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sw	$2, 276($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp26), R_MIPS_JALR, hide
$tmp26:
	jalr	$25
	nop
	lw	$4, 276($fp)                    # 4-byte Folded Reload
	lw	$25, 280($fp)                   # 4-byte Folded Reload
	move	$5, $2
	.reloc ($tmp27), R_MIPS_JALR, either
$tmp27:
	jalr	$25
	nop
	lw	$5, 284($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$6, $2
	lw	$1, %got($.str.8)($gp)
	addiu	$4, $1, %lo($.str.8)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp28), R_MIPS_JALR, print
$tmp28:
	jalr	$25
	nop
	lw	$1, 304($fp)                    # 4-byte Folded Reload
	lw	$1, %got(move_bytes)($1)
	addiu	$25, $1, %lo(move_bytes)
	.reloc ($tmp29), R_MIPS_JALR, move_bytes
$tmp29:
	jalr	$25
	nop
	lw	$4, 288($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sw	$2, 296($fp)                    # 4-byte Folded Spill
	sw	$3, 300($fp)                    # 4-byte Folded Spill
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp30), R_MIPS_JALR, hide
$tmp30:
	jalr	$25
	nop
	lw	$1, 292($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	sll	$2, $2, 2
	addu	$1, $1, $2
	lw	$4, 0($1)
	lw	$25, %call16(strlen)($gp)
	.reloc ($tmp31), R_MIPS_JALR, strlen
$tmp31:
	jalr	$25
	nop
	lw	$6, 296($fp)                    # 4-byte Folded Reload
	lw	$7, 300($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$1, $sp
	sw	$2, 16($1)
	lw	$1, %got($.str.9)($gp)
	addiu	$4, $1, %lo($.str.9)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp32), R_MIPS_JALR, print
$tmp32:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	lw	$25, %call16(original)($gp)
	.reloc ($tmp33), R_MIPS_JALR, original
$tmp33:
	jalr	$25
	nop
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$3, $2
	lw	$2, %got(shared)($gp)
	lw	$1, 0($2)
	addu	$1, $1, $3
	sw	$1, 0($2)
	lw	$25, %call16(replaced)($gp)
	.reloc ($tmp34), R_MIPS_JALR, replaced
$tmp34:
	jalr	$25
	nop
	lw	$1, 304($fp)                    # 4-byte Folded Reload
	sw	$2, 308($fp)                    # 4-byte Folded Spill
	lw	$1, %got(absent)($1)
	beqz	$1, $BB2_3
	nop
# %bb.1:
	b	$BB2_2
	nop
$BB2_2:
	lw	$1, 304($fp)                    # 4-byte Folded Reload
	lw	$25, %got(absent)($1)
	.reloc ($tmp35), R_MIPS_JALR, absent
$tmp35:
	jalr	$25
	nop
	sw	$2, 156($fp)                    # 4-byte Folded Spill
	b	$BB2_4
	nop
$BB2_3:
	lui	$1, 65535
	ori	$1, $1, 65535
	sw	$1, 156($fp)                    # 4-byte Folded Spill
	b	$BB2_4
	nop
$BB2_4:
	lw	$1, 304($fp)                    # 4-byte Folded Reload
	lw	$2, 156($fp)                    # 4-byte Folded Reload
	sw	$2, 152($fp)                    # 4-byte Folded Spill
	lw	$25, %got(alias)($1)
	.reloc ($tmp36), R_MIPS_JALR, alias
$tmp36:
	jalr	$25
	nop
	lw	$5, 308($fp)                    # 4-byte Folded Reload
	lw	$6, 152($fp)                    # 4-byte Folded Reload
	lw	$gp, 304($fp)                   # 4-byte Folded Reload
	move	$7, $2
	lw	$1, %got($.str.10)($gp)
	addiu	$4, $1, %lo($.str.10)
	lw	$25, %call16(print)($gp)
	.reloc ($tmp37), R_MIPS_JALR, print
$tmp37:
	jalr	$25
	nop
	move	$sp, $fp
	lw	$16, 600($sp)                   # 4-byte Folded Reload
	lw	$17, 604($sp)                   # 4-byte Folded Reload
	lw	$18, 608($sp)                   # 4-byte Folded Reload
	lw	$19, 612($sp)                   # 4-byte Folded Reload
	lw	$20, 616($sp)                   # 4-byte Folded Reload
	lw	$21, 620($sp)                   # 4-byte Folded Reload
	lw	$22, 624($sp)                   # 4-byte Folded Reload
	lw	$23, 628($sp)                   # 4-byte Folded Reload
	lw	$fp, 632($sp)                   # 4-byte Folded Reload
	lw	$ra, 636($sp)                   # 4-byte Folded Reload
	addiu	$sp, $sp, 640
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	data
$func_end2:
	.size	data, ($func_end2)-data
                                        # -- End function
	.p2align	2                               # -- Begin function change
	.type	change,@function
	.set	nomicromips
	.set	nomips16
	.ent	change
change:                                 # @change
	.frame	$fp,16,$ra
	.mask 	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$sp, $sp, -16
	sw	$ra, 12($sp)                    # 4-byte Folded Spill
	sw	$fp, 8($sp)                     # 4-byte Folded Spill
	move	$fp, $sp
	sw	$4, 4($fp)
	sw	$5, 0($fp)
	lw	$4, 0($fp)
	lw	$2, 4($fp)
	lw	$3, 4($2)
	lw	$1, 0($2)
	addu	$4, $1, $4
	andi	$4, $4, 7
	ins	$1, $4, 0, 3
	sw	$3, 4($2)
	sw	$1, 0($2)
	lw	$1, 0($fp)
	sll	$3, $1, 2
	sll	$2, $1, 5
	subu	$5, $2, $3
	sll	$6, $1, 7
	lw	$2, 4($fp)
	lw	$3, 4($2)
	lw	$1, 0($2)
	srl	$4, $1, 3
	subu	$5, $5, $6
	addu	$4, $4, $5
	andi	$4, $4, 2047
	sll	$4, $4, 3
	addiu	$5, $zero, -16377
	and	$1, $1, $5
	or	$1, $1, $4
	sw	$3, 4($2)
	sw	$1, 0($2)
	lw	$2, 4($fp)
	lw	$3, 4($2)
	lw	$1, 0($2)
	srl	$4, $1, 14
	not	$4, $4
	andi	$4, $4, 1
	sll	$4, $4, 14
	addiu	$5, $zero, -16385
	and	$1, $1, $5
	or	$1, $1, $4
	sw	$3, 4($2)
	sw	$1, 0($2)
	lw	$2, 4($fp)
	lw	$3, 0($2)
	lw	$1, 4($2)
	sll	$5, $1, 17
	srl	$4, $3, 15
	or	$4, $4, $5
	srl	$7, $1, 15
	sll	$5, $4, 1
	addu	$6, $5, $4
	sltu	$5, $6, $5
	srl	$8, $4, 31
	sll	$4, $7, 1
	or	$4, $4, $8
	addu	$4, $4, $7
	addu	$5, $4, $5
	lw	$4, 0($fp)
	sra	$7, $4, 31
	addu	$4, $6, $4
	sltu	$6, $4, $6
	addu	$5, $5, $7
	addu	$5, $5, $6
	andi	$5, $5, 255
	sll	$5, $5, 15
	srl	$6, $4, 17
	or	$5, $5, $6
	sll	$4, $4, 15
	lui	$6, 65408
	and	$1, $1, $6
	andi	$3, $3, 32767
	or	$1, $1, $5
	or	$3, $3, $4
	sw	$3, 0($2)
	sw	$1, 4($2)
	move	$sp, $fp
	lw	$fp, 8($sp)                     # 4-byte Folded Reload
	lw	$ra, 12($sp)                    # 4-byte Folded Reload
	addiu	$sp, $sp, 16
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	change
$func_end3:
	.size	change, ($func_end3)-change
                                        # -- End function
	.p2align	2                               # -- Begin function heavier
	.type	heavier,@function
	.set	nomicromips
	.set	nomips16
	.ent	heavier
heavier:                                # @heavier
	.frame	$fp,232,$ra
	.mask 	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -232
	sw	$ra, 228($sp)                   # 4-byte Folded Spill
	sw	$fp, 224($sp)                   # 4-byte Folded Spill
	sw	$23, 220($sp)                   # 4-byte Folded Spill
	sw	$22, 216($sp)                   # 4-byte Folded Spill
	sw	$21, 212($sp)                   # 4-byte Folded Spill
	sw	$20, 208($sp)                   # 4-byte Folded Spill
	sw	$19, 204($sp)                   # 4-byte Folded Spill
	sw	$18, 200($sp)                   # 4-byte Folded Spill
	sw	$17, 196($sp)                   # 4-byte Folded Spill
	sw	$16, 192($sp)                   # 4-byte Folded Spill
	move	$fp, $sp
	addu	$1, $2, $25
	sw	$1, 52($fp)                     # 4-byte Folded Spill
                                        # kill: def $at killed $a0
	lw	$1, 376($fp)
	lw	$2, 372($fp)
	lw	$3, 368($fp)
	lw	$5, 364($fp)
	lw	$1, 360($fp)
	sw	$1, 20($fp)                     # 4-byte Folded Spill
	lw	$1, 356($fp)
	sw	$1, 24($fp)                     # 4-byte Folded Spill
	lw	$8, 352($fp)
	lw	$9, 348($fp)
	lw	$10, 344($fp)
	lw	$11, 340($fp)
	lw	$12, 336($fp)
	lw	$13, 332($fp)
	lw	$14, 328($fp)
	lw	$15, 324($fp)
	lw	$24, 320($fp)
	lw	$25, 316($fp)
	lw	$gp, 312($fp)
	lw	$16, 308($fp)
	lw	$17, 304($fp)
	lw	$18, 300($fp)
	lw	$19, 296($fp)
	lw	$20, 292($fp)
	lw	$21, 288($fp)
	lw	$22, 284($fp)
	lw	$23, 280($fp)
	lw	$ra, 276($fp)
	lw	$1, 272($fp)
	sw	$1, 48($fp)                     # 4-byte Folded Spill
	lw	$1, 268($fp)
	sw	$1, 44($fp)                     # 4-byte Folded Spill
	lw	$1, 264($fp)
	sw	$1, 40($fp)                     # 4-byte Folded Spill
	lw	$1, 260($fp)
	sw	$1, 36($fp)                     # 4-byte Folded Spill
	lw	$1, 256($fp)
	sw	$1, 32($fp)                     # 4-byte Folded Spill
	lw	$1, 252($fp)
	sw	$1, 28($fp)                     # 4-byte Folded Spill
	lw	$1, 248($fp)
	sw	$6, 56($fp)
	lw	$6, 20($fp)                     # 4-byte Folded Reload
	sw	$7, 60($fp)
	lw	$7, 24($fp)                     # 4-byte Folded Reload
	sw	$1, 64($fp)
	lw	$1, 28($fp)                     # 4-byte Folded Reload
	sw	$1, 68($fp)
	lw	$1, 32($fp)                     # 4-byte Folded Reload
	sw	$1, 72($fp)
	lw	$1, 36($fp)                     # 4-byte Folded Reload
	sw	$1, 76($fp)
	lw	$1, 40($fp)                     # 4-byte Folded Reload
	sw	$1, 80($fp)
	lw	$1, 44($fp)                     # 4-byte Folded Reload
	sw	$1, 84($fp)
	lw	$1, 48($fp)                     # 4-byte Folded Reload
	sw	$1, 88($fp)
	lw	$1, 52($fp)                     # 4-byte Folded Reload
	sw	$ra, 92($fp)
	sw	$23, 96($fp)
	sw	$22, 100($fp)
	sw	$21, 104($fp)
	sw	$20, 108($fp)
	sw	$19, 112($fp)
	sw	$18, 116($fp)
	sw	$17, 120($fp)
	sw	$16, 124($fp)
	sw	$gp, 128($fp)
	sw	$25, 132($fp)
	sw	$24, 136($fp)
	sw	$15, 140($fp)
	sw	$14, 144($fp)
	sw	$13, 148($fp)
	sw	$12, 152($fp)
	sw	$11, 156($fp)
	sw	$10, 160($fp)
	sw	$9, 164($fp)
	sw	$8, 168($fp)
	sw	$7, 172($fp)
	sw	$6, 176($fp)
	sw	$5, 180($fp)
	sw	$3, 184($fp)
	sw	$2, 188($fp)
	addiu	$2, $fp, 56
	lw	$3, 376($fp)
	sll	$3, $3, 2
	addu	$3, $2, $3
	lw	$2, 0($3)
	addiu	$5, $zero, 1
	addu	$2, $2, $5
	sw	$2, 0($3)
	ldc1	$f0, 176($fp)
	lui	$3, 16384
	addiu	$2, $zero, 0
	mtc1	$2, $f2
	mthc1	$3, $f2
	mul.d	$f0, $f0, $f2
	sdc1	$f0, 176($fp)
	addiu	$5, $fp, 56
	addiu	$6, $zero, 136
	lw	$25, %got(memcpy)($1)
	.reloc ($tmp38), R_MIPS_JALR, memcpy
$tmp38:
	jalr	$25
	nop
	move	$sp, $fp
	lw	$16, 192($sp)                   # 4-byte Folded Reload
	lw	$17, 196($sp)                   # 4-byte Folded Reload
	lw	$18, 200($sp)                   # 4-byte Folded Reload
	lw	$19, 204($sp)                   # 4-byte Folded Reload
	lw	$20, 208($sp)                   # 4-byte Folded Reload
	lw	$21, 212($sp)                   # 4-byte Folded Reload
	lw	$22, 216($sp)                   # 4-byte Folded Reload
	lw	$23, 220($sp)                   # 4-byte Folded Reload
	lw	$fp, 224($sp)                   # 4-byte Folded Reload
	lw	$ra, 228($sp)                   # 4-byte Folded Reload
	addiu	$sp, $sp, 232
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	heavier
$func_end4:
	.size	heavier, ($func_end4)-heavier
                                        # -- End function
	.p2align	2                               # -- Begin function either
	.type	either,@function
	.set	nomicromips
	.set	nomips16
	.ent	either
either:                                 # @either
	.frame	$fp,16,$ra
	.mask 	0xc0000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -16
	sw	$ra, 12($sp)                    # 4-byte Folded Spill
	sw	$fp, 8($sp)                     # 4-byte Folded Spill
	move	$fp, $sp
	addu	$1, $2, $25
	sw	$4, 4($fp)
	sw	$5, 0($fp)
	lw	$2, 4($fp)
	addiu	$3, $zero, 0
	xor	$2, $2, $zero
	sltu	$3, $zero, $2
	lw	$2, %got(zeros)($1)
	lw	$1, %got(others)($1)
	andi	$3, $3, 1
	movn	$1, $2, $3
	lw	$2, 0($fp)
	sll	$2, $2, 2
	addu	$1, $1, $2
	lw	$2, 0($1)
	move	$sp, $fp
	lw	$fp, 8($sp)                     # 4-byte Folded Reload
	lw	$ra, 12($sp)                    # 4-byte Folded Reload
	addiu	$sp, $sp, 16
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	either
$func_end5:
	.size	either, ($func_end5)-either
                                        # -- End function
	.p2align	2                               # -- Begin function move_bytes
	.type	move_bytes,@function
	.set	nomicromips
	.set	nomips16
	.ent	move_bytes
move_bytes:                             # @move_bytes
	.frame	$fp,128,$ra
	.mask 	0xc0000000,-4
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
	move	$fp, $sp
	addu	$1, $2, $25
	sw	$1, 36($fp)                     # 4-byte Folded Spill
	sw	$zero, 68($fp)
	sw	$zero, 64($fp)
	addiu	$1, $zero, 0
	sw	$zero, 60($fp)
$BB6_1:                                 # =>This Loop Header: Depth=1
                                        #     Child Loop BB6_4 Depth 2
                                        #     Child Loop BB6_9 Depth 2
	lw	$1, 60($fp)
	addiu	$2, $zero, 200
	slt	$1, $1, $2
	bgtz	$1, $BB6_3
	nop
# %bb.2:
	b	$BB6_15
	nop
$BB6_3:                                 #   in Loop: Header=BB6_1 Depth=1
	lw	$1, 36($fp)                     # 4-byte Folded Reload
	lw	$3, 60($fp)
	addiu	$2, $zero, 7
	div	$zero, $3, $2
	teq	$2, $zero, 7
	mfhi	$2
	sw	$2, 56($fp)
	lw	$3, 60($fp)
	addiu	$2, $zero, 5
	div	$zero, $3, $2
	teq	$2, $zero, 7
	mfhi	$2
	sw	$2, 52($fp)
	lw	$3, 60($fp)
	addiu	$2, $zero, 19
	div	$zero, $3, $2
	teq	$2, $zero, 7
	mfhi	$4
	lw	$25, %got(hide)($1)
	.reloc ($tmp39), R_MIPS_JALR, hide
$tmp39:
	jalr	$25
	nop
	sw	$2, 48($fp)
	addiu	$1, $zero, 0
	sw	$zero, 44($fp)
$BB6_4:                                 #   Parent Loop BB6_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	lw	$1, 44($fp)
	addiu	$2, $zero, 48
	slt	$1, $1, $2
	bgtz	$1, $BB6_6
	nop
# %bb.5:                                #   in Loop: Header=BB6_1 Depth=1
	b	$BB6_8
	nop
$BB6_6:                                 #   in Loop: Header=BB6_4 Depth=2
	lw	$1, 44($fp)
	addiu	$2, $zero, 37
	mul	$1, $1, $2
	lw	$2, 60($fp)
	addu	$1, $1, $2
	lw	$3, 44($fp)
	addiu	$2, $fp, 72
	addu	$2, $2, $3
	sb	$1, 0($2)
# %bb.7:                                #   in Loop: Header=BB6_4 Depth=2
	lw	$1, 44($fp)
	addiu	$2, $zero, 1
	addu	$1, $1, $2
	sw	$1, 44($fp)
	b	$BB6_4
	nop
$BB6_8:                                 #   in Loop: Header=BB6_1 Depth=1
	lw	$gp, 36($fp)                    # 4-byte Folded Reload
	lw	$2, 56($fp)
	addiu	$1, $fp, 72
	sw	$1, 20($fp)                     # 4-byte Folded Spill
	addu	$4, $1, $2
	lw	$2, 52($fp)
	addu	$5, $1, $2
	lw	$6, 48($fp)
	lw	$25, %call16(memmove)($gp)
	.reloc ($tmp40), R_MIPS_JALR, memmove
$tmp40:
	jalr	$25
	nop
	lw	$1, 20($fp)                     # 4-byte Folded Reload
	lw	$gp, 36($fp)                    # 4-byte Folded Reload
	addiu	$2, $1, 24
	sw	$2, 24($fp)                     # 4-byte Folded Spill
	lw	$3, 52($fp)
	addu	$4, $2, $3
	lw	$2, 56($fp)
	addu	$5, $1, $2
	lw	$6, 48($fp)
	lw	$25, %call16(memcpy)($gp)
	.reloc ($tmp41), R_MIPS_JALR, memcpy
$tmp41:
	jalr	$25
	nop
	lw	$1, 20($fp)                     # 4-byte Folded Reload
	lw	$5, 24($fp)                     # 4-byte Folded Reload
	lw	$gp, 36($fp)                    # 4-byte Folded Reload
	lw	$2, 68($fp)
	sw	$2, 32($fp)                     # 4-byte Folded Spill
	lw	$2, 64($fp)
	sw	$2, 28($fp)                     # 4-byte Folded Spill
	lw	$2, 52($fp)
	addu	$4, $1, $2
	lw	$6, 48($fp)
	lw	$25, %call16(memcmp)($gp)
	.reloc ($tmp42), R_MIPS_JALR, memcmp
$tmp42:
	jalr	$25
	nop
	lw	$4, 28($fp)                     # 4-byte Folded Reload
	lw	$5, 32($fp)                     # 4-byte Folded Reload
	lw	$gp, 36($fp)                    # 4-byte Folded Reload
	srl	$6, $2, 31
	lw	$25, %call16(mix)($gp)
	addiu	$7, $zero, 0
	.reloc ($tmp43), R_MIPS_JALR, mix
$tmp43:
	jalr	$25
	nop
	lw	$1, 36($fp)                     # 4-byte Folded Reload
	sw	$3, 68($fp)
	sw	$2, 64($fp)
	addiu	$2, $fp, 72
	addiu	$3, $zero, 20
	addu	$2, $2, $3
	lw	$3, 56($fp)
	addu	$4, $2, $3
	lw	$2, 60($fp)
	addiu	$3, $zero, 300
	subu	$2, $2, $3
	lw	$6, 48($fp)
	seb	$5, $2
	lw	$25, %got(memset)($1)
	.reloc ($tmp44), R_MIPS_JALR, memset
$tmp44:
	jalr	$25
	nop
	addiu	$1, $zero, 0
	sw	$zero, 40($fp)
$BB6_9:                                 #   Parent Loop BB6_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	lw	$1, 40($fp)
	addiu	$2, $zero, 48
	slt	$1, $1, $2
	bgtz	$1, $BB6_11
	nop
# %bb.10:                               #   in Loop: Header=BB6_1 Depth=1
	b	$BB6_13
	nop
$BB6_11:                                #   in Loop: Header=BB6_9 Depth=2
	lw	$gp, 36($fp)                    # 4-byte Folded Reload
	lw	$5, 68($fp)
	lw	$4, 64($fp)
	lw	$2, 40($fp)
	addiu	$1, $fp, 72
	addu	$1, $1, $2
	lbu	$6, 0($1)
	lw	$25, %call16(mix)($gp)
	addiu	$7, $zero, 0
	.reloc ($tmp45), R_MIPS_JALR, mix
$tmp45:
	jalr	$25
	nop
	sw	$3, 68($fp)
	sw	$2, 64($fp)
# %bb.12:                               #   in Loop: Header=BB6_9 Depth=2
	lw	$1, 40($fp)
	addiu	$2, $zero, 1
	addu	$1, $1, $2
	sw	$1, 40($fp)
	b	$BB6_9
	nop
$BB6_13:                                #   in Loop: Header=BB6_1 Depth=1
	b	$BB6_14
	nop
$BB6_14:                                #   in Loop: Header=BB6_1 Depth=1
	lw	$1, 60($fp)
	addiu	$2, $zero, 1
	addu	$1, $1, $2
	sw	$1, 60($fp)
	b	$BB6_1
	nop
$BB6_15:
	lw	$2, 64($fp)
	lw	$3, 68($fp)
	move	$sp, $fp
	lw	$fp, 120($sp)                   # 4-byte Folded Reload
	lw	$ra, 124($sp)                   # 4-byte Folded Reload
	addiu	$sp, $sp, 128
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	move_bytes
$func_end6:
	.size	move_bytes, ($func_end6)-move_bytes
                                        # -- End function
	.type	others,@object                  # @others
	.data
	.globl	others
	.p2align	2
others:
	.4byte	3                               # 0x3
	.4byte	4                               # 0x4
	.size	others, 8

	.type	table,@object                   # @table
	.p2align	2
table:
	.4byte	10                              # 0xa
	.4byte	20                              # 0x14
	.4byte	30                              # 0x1e
	.4byte	40                              # 0x28
	.size	table, 16

	.type	inner,@object                   # @inner
	.globl	inner
	.p2align	2
inner:
	.4byte	table+8
	.size	inner, 4

	.type	wide,@object                    # @wide
	.globl	wide
	.p2align	3
wide:
	.8byte	-5                              # 0xfffffffffffffffb
	.8byte	1311768467463790320             # 0x123456789abcdef0
	.8byte	-9223372036854775808            # 0x8000000000000000
	.size	wide, 24

	.type	filled,@object                  # @filled
	.globl	filled
filled:
	.space	8,254
	.size	filled, 8

	.type	packs,@object                   # @packs
	.globl	packs
packs:
	.byte	1                               # 0x1
	.4byte	4294967294                      # 0xfffffffe
	.2byte	3                               # 0x3
	.8byte	-4                              # 0xfffffffffffffffc
	.byte	5                               # 0x5
	.4byte	6                               # 0x6
	.2byte	65529                           # 0xfff9
	.8byte	8                               # 0x8
	.size	packs, 30

	.type	$.str,@object                   # @.str
	.section	.rodata.str1.1,"aMS",@progbits,1
$.str:
	.asciz	"zero"
	.size	$.str, 5

	.type	$.str.1,@object                 # @.str.1
$.str.1:
	.asciz	"one"
	.size	$.str.1, 4

	.type	$.str.2,@object                 # @.str.2
$.str.2:
	.asciz	"not two"
	.size	$.str.2, 8

	.type	names,@object                   # @names
	.data
	.globl	names
	.p2align	2
names:
	.4byte	($.str)
	.4byte	($.str.1)
	.4byte	($.str.2)+4
	.size	names, 12

	.type	own,@object                     # @own
	.p2align	2
own:
	.4byte	5                               # 0x5
	.size	own, 4

	.type	$__const.data.fields,@object    # @__const.data.fields
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3
$__const.data.fields:
	.byte	17                              # 0x11
	.byte	128                             # 0x80
	.byte	170                             # 0xaa
	.byte	170                             # 0xaa
	.byte	170                             # 0xaa
	.byte	170                             # 0xaa
	.byte	42                              # 0x2a
	.space	1
	.size	$__const.data.fields, 8

	.type	$.str.3,@object                 # @.str.3
	.section	.rodata.str1.1,"aMS",@progbits,1
$.str.3:
	.asciz	"fields %d %d %d %X"
	.size	$.str.3, 19

	.type	$.str.4,@object                 # @.str.4
$.str.4:
	.asciz	"packed %d %d %X"
	.size	$.str.4, 16

	.type	$.str.5,@object                 # @.str.5
$.str.5:
	.asciz	"records %d %d %f %s"
	.size	$.str.5, 20

	.type	small,@object                   # @small
	.local	small
	.comm	small,2,2
	.type	large,@object                   # @large
	.local	large
	.comm	large,6000000,64
	.type	$.str.6,@object                 # @.str.6
$.str.6:
	.asciz	"statics %d %d %d"
	.size	$.str.6, 17

	.type	$.str.7,@object                 # @.str.7
$.str.7:
	.asciz	"tables %d %X %X %d"
	.size	$.str.7, 19

	.type	$.str.8,@object                 # @.str.8
$.str.8:
	.asciz	"either %d %d"
	.size	$.str.8, 13

	.type	$.str.9,@object                 # @.str.9
$.str.9:
	.asciz	"bytes %X %d"
	.size	$.str.9, 12

	.type	$.str.10,@object                # @.str.10
$.str.10:
	.asciz	"links %d %d %d"
	.size	$.str.10, 15

	.weak	absent
	.globl	alias
	.type	alias,@function
.set alias, original
	.ident	"Debian clang version 14.0.6"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym replaced
	.addrsig_sym original
	.addrsig_sym change
	.addrsig_sym hide
	.addrsig_sym print
	.addrsig_sym heavier
	.addrsig_sym either
	.addrsig_sym move_bytes
	.addrsig_sym strlen
	.addrsig_sym absent
	.addrsig_sym mix
	.addrsig_sym memcmp
	.addrsig_sym others
	.addrsig_sym table
	.addrsig_sym inner
	.addrsig_sym wide
	.addrsig_sym filled
	.addrsig_sym packs
	.addrsig_sym names
	.addrsig_sym own
	.addrsig_sym small
	.addrsig_sym large
	.addrsig_sym zeros
	.addrsig_sym shared
	.addrsig_sym alias
	.text
