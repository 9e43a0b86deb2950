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
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	jr	$ra
	addiu	$2, $zero, 1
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
	lw	$1, %got(own)($1)
	lw	$2, %lo(own)($1)
	addiu	$3, $2, 1
	jr	$ra
	sw	$3, %lo(own)($1)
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
	.frame	$sp,224,$ra
	.mask 	0xc0ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -224
	sw	$ra, 220($sp)                   # 4-byte Folded Spill
	sw	$fp, 216($sp)                   # 4-byte Folded Spill
	sw	$23, 212($sp)                   # 4-byte Folded Spill
	sw	$22, 208($sp)                   # 4-byte Folded Spill
	sw	$21, 204($sp)                   # 4-byte Folded Spill
	sw	$20, 200($sp)                   # 4-byte Folded Spill
	sw	$19, 196($sp)                   # 4-byte Folded Spill
	sw	$18, 192($sp)                   # 4-byte Folded Spill
	sw	$17, 188($sp)                   # 4-byte Folded Spill
	sw	$16, 184($sp)                   # 4-byte Folded Spill
	addu	$16, $2, $25
	lui	$1, 42
	ori	$1, $1, 43690
	sw	$1, 180($sp)
	lui	$1, 43690
	ori	$1, $1, 32785
	sw	$1, 176($sp)
	lw	$25, %call16(hide)($16)
	addiu	$4, $zero, 9
	.reloc ($tmp0), R_MIPS_JALR, hide
$tmp0:
	jalr	$25
	move	$gp, $16
	move	$5, $2
	lw	$1, %got(change)($16)
	addiu	$25, $1, %lo(change)
	.reloc ($tmp1), R_MIPS_JALR, change
$tmp1:
	jalr	$25
	addiu	$4, $sp, 176
	lw	$1, %got($.str.3)($16)
	addiu	$4, $1, %lo($.str.3)
	lw	$1, 176($sp)
	lw	$2, 180($sp)
	ext	$3, $2, 15, 8
	sw	$3, 20($sp)
	sll	$2, $2, 17
	srl	$3, $1, 15
	or	$2, $3, $2
	sw	$2, 16($sp)
	andi	$5, $1, 7
	ext	$7, $1, 14, 1
	sll	$1, $1, 18
	sra	$6, $1, 21
	lw	$25, %call16(print)($16)
	.reloc ($tmp2), R_MIPS_JALR, print
$tmp2:
	jalr	$25
	move	$gp, $16
	lw	$25, %call16(hide)($16)
	.reloc ($tmp3), R_MIPS_JALR, hide
$tmp3:
	jalr	$25
	addiu	$4, $zero, 1
	lw	$1, %got(packs)($16)
	lw	$3, %got($.str.4)($16)
	addiu	$4, $3, %lo($.str.4)
	sll	$3, $2, 4
	subu	$2, $3, $2
	addu	$1, $1, $2
	lwl	$2, -11($1)
	lwr	$2, -14($1)
	lwl	$3, 4($1)
	lwr	$3, 1($1)
	addu	$5, $3, $2
	lbu	$2, 5($1)
	lbu	$3, 6($1)
	sll	$3, $3, 8
	or	$2, $3, $2
	swl	$5, 4($1)
	sll	$3, $2, 1
	addu	$2, $3, $2
	srl	$3, $2, 8
	lwl	$6, 14($1)
	lwr	$6, 11($1)
	lwl	$7, -1($1)
	lwr	$7, -4($1)
	swr	$5, 1($1)
	sb	$2, 5($1)
	sb	$3, 6($1)
	addu	$3, $7, $6
	lwl	$6, 10($1)
	lwr	$6, 7($1)
	lwl	$7, -5($1)
	lwr	$7, -8($1)
	addu	$1, $7, $6
	sltu	$6, $1, $7
	addu	$3, $3, $6
	sw	$3, 20($sp)
	sw	$1, 16($sp)
	lw	$25, %call16(print)($16)
	.reloc ($tmp4), R_MIPS_JALR, print
$tmp4:
	jalr	$25
	seh	$6, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp5), R_MIPS_JALR, hide
$tmp5:
	jalr	$25
	addiu	$4, $zero, 2
	lw	$3, %got(names)($16)
	sw	$3, 36($sp)                     # 4-byte Folded Spill
	sll	$1, $2, 2
	addu	$1, $3, $1
	lw	$17, 0($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp6), R_MIPS_JALR, hide
$tmp6:
	jalr	$25
	addiu	$4, $zero, 29
	move	$6, $2
	lw	$1, %got(heavier)($16)
	addiu	$25, $1, %lo(heavier)
	addiu	$4, $sp, 40
	.reloc ($tmp7), R_MIPS_JALR, heavier
$tmp7:
	jalr	$25
	move	$5, $17
	lw	$1, %got($.str.5)($16)
	addiu	$4, $1, %lo($.str.5)
	lw	$6, 156($sp)
	ldc1	$f0, 160($sp)
	lw	$1, 168($sp)
	sw	$1, 24($sp)
	sdc1	$f0, 16($sp)
	lw	$25, %call16(print)($16)
	.reloc ($tmp8), R_MIPS_JALR, print
$tmp8:
	jalr	$25
	addiu	$5, $zero, 0
	lw	$25, %call16(hide)($16)
	.reloc ($tmp9), R_MIPS_JALR, hide
$tmp9:
	jalr	$25
	addiu	$4, $zero, 3
	lui	$1, 91
	ori	$17, $1, 36223
	lw	$1, %got(small)($16)
	lhu	$3, %lo(small)($1)
	addu	$19, $3, $2
	sh	$19, %lo(small)($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp10), R_MIPS_JALR, hide
$tmp10:
	jalr	$25
	move	$4, $17
	lw	$1, %got(large)($16)
	addiu	$18, $1, %lo(large)
	addu	$1, $18, $2
	sb	$19, 0($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp11), R_MIPS_JALR, hide
$tmp11:
	jalr	$25
	move	$4, $17
	addu	$1, $18, $2
	lb	$17, 0($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp12), R_MIPS_JALR, hide
$tmp12:
	jalr	$25
	move	$4, $18
	move	$18, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp13), R_MIPS_JALR, hide
$tmp13:
	jalr	$25
	addiu	$4, $zero, 7
	lw	$1, %got($.str.6)($16)
	addiu	$4, $1, %lo($.str.6)
	lw	$1, %got(zeros)($16)
	sll	$2, $2, 2
	addu	$1, $1, $2
	lw	$7, 0($1)
	andi	$6, $18, 63
	lw	$25, %call16(print)($16)
	.reloc ($tmp14), R_MIPS_JALR, print
$tmp14:
	jalr	$25
	move	$5, $17
	lw	$1, %got(inner)($16)
	lw	$17, 0($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp15), R_MIPS_JALR, hide
$tmp15:
	jalr	$25
	addiu	$4, $zero, 1
	sll	$1, $2, 2
	addu	$1, $17, $1
	lw	$17, 0($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp16), R_MIPS_JALR, hide
$tmp16:
	jalr	$25
	addiu	$4, $zero, 0
	lw	$22, %got(wide)($16)
	sll	$1, $2, 3
	addu	$1, $22, $1
	lw	$18, 4($1)
	lw	$19, 0($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp17), R_MIPS_JALR, hide
$tmp17:
	jalr	$25
	addiu	$4, $zero, 1
	sll	$1, $2, 3
	addu	$1, $22, $1
	lw	$23, 0($1)
	lw	$fp, 4($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp18), R_MIPS_JALR, hide
$tmp18:
	jalr	$25
	addiu	$4, $zero, 2
	lw	$1, %got($.str.7)($16)
	lw	$21, %got(filled)($16)
	addiu	$20, $1, %lo($.str.7)
	sll	$1, $2, 3
	addu	$1, $22, $1
	lw	$22, 0($1)
	lw	$1, 4($1)
	lw	$25, %call16(hide)($16)
	addu	$fp, $1, $fp
	addu	$23, $22, $23
	.reloc ($tmp19), R_MIPS_JALR, hide
$tmp19:
	jalr	$25
	addiu	$4, $zero, 7
	addu	$1, $21, $2
	lb	$1, 0($1)
	sw	$1, 24($sp)
	sltu	$1, $23, $22
	addu	$1, $fp, $1
	sw	$1, 20($sp)
	sw	$23, 16($sp)
	lw	$25, %call16(print)($16)
	move	$4, $20
	move	$5, $17
	move	$6, $19
	.reloc ($tmp20), R_MIPS_JALR, print
$tmp20:
	jalr	$25
	move	$7, $18
	lw	$25, %call16(hide)($16)
	.reloc ($tmp21), R_MIPS_JALR, hide
$tmp21:
	jalr	$25
	addiu	$4, $zero, 0
	move	$17, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp22), R_MIPS_JALR, hide
$tmp22:
	jalr	$25
	addiu	$4, $zero, 1
	move	$5, $2
	lw	$1, %got(either)($16)
	addiu	$18, $1, %lo(either)
	move	$25, $18
	.reloc ($tmp23), R_MIPS_JALR, either
$tmp23:
	jalr	$25
	move	$4, $17
	move	$17, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp24), R_MIPS_JALR, hide
$tmp24:
	jalr	$25
	addiu	$4, $zero, 1
	move	$19, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp25), R_MIPS_JALR, hide
$tmp25:
	jalr	$25
	addiu	$4, $zero, 1
	move	$5, $2
	move	$25, $18
	.reloc ($tmp26), R_MIPS_JALR, either
$tmp26:
	jalr	$25
	move	$4, $19
	move	$6, $2
	lw	$1, %got($.str.8)($16)
	addiu	$4, $1, %lo($.str.8)
	lw	$25, %call16(print)($16)
	.reloc ($tmp27), R_MIPS_JALR, print
$tmp27:
	jalr	$25
	move	$5, $17
	lw	$1, %got(move_bytes)($16)
	addiu	$25, $1, %lo(move_bytes)
	.reloc ($tmp28), R_MIPS_JALR, move_bytes
$tmp28:
	jalr	$25
	nop
	move	$17, $2
	move	$18, $3
	lw	$25, %call16(hide)($16)
	.reloc ($tmp29), R_MIPS_JALR, hide
$tmp29:
	jalr	$25
	addiu	$4, $zero, 0
	sll	$1, $2, 2
	lw	$2, 36($sp)                     # 4-byte Folded Reload
	addu	$1, $2, $1
	lw	$4, 0($1)
	lw	$25, %call16(strlen)($16)
	.reloc ($tmp30), R_MIPS_JALR, strlen
$tmp30:
	jalr	$25
	move	$gp, $16
	lw	$1, %got($.str.9)($16)
	addiu	$4, $1, %lo($.str.9)
	sw	$2, 16($sp)
	lw	$25, %call16(print)($16)
	move	$6, $17
	.reloc ($tmp31), R_MIPS_JALR, print
$tmp31:
	jalr	$25
	move	$7, $18
	lw	$1, %got(shared)($16)
	lw	$18, %got(own)($16)
	lw	$2, %lo(own)($18)
	addiu	$3, $2, 1
	sw	$3, %lo(own)($18)
	lw	$3, 0($1)
	addu	$2, $3, $2
	sw	$2, 0($1)
	lw	$25, %call16(replaced)($16)
	.reloc ($tmp32), R_MIPS_JALR, replaced
$tmp32:
	jalr	$25
	move	$gp, $16
	move	$17, $2
	lw	$1, %got(absent)($16)
	beqz	$1, $BB2_2
	addiu	$6, $zero, -1
# %bb.1:
	lw	$25, %call16(absent)($16)
	.reloc ($tmp33), R_MIPS_JALR, absent
$tmp33:
	jalr	$25
	move	$gp, $16
	move	$6, $2
$BB2_2:
	lw	$7, %lo(own)($18)
	addiu	$1, $7, 1
	sw	$1, %lo(own)($18)
	lw	$1, %got($.str.10)($16)
	addiu	$4, $1, %lo($.str.10)
	lw	$25, %call16(print)($16)
	.reloc ($tmp34), R_MIPS_JALR, print
$tmp34:
	jalr	$25
	move	$5, $17
	lw	$16, 184($sp)                   # 4-byte Folded Reload
	lw	$17, 188($sp)                   # 4-byte Folded Reload
	lw	$18, 192($sp)                   # 4-byte Folded Reload
	lw	$19, 196($sp)                   # 4-byte Folded Reload
	lw	$20, 200($sp)                   # 4-byte Folded Reload
	lw	$21, 204($sp)                   # 4-byte Folded Reload
	lw	$22, 208($sp)                   # 4-byte Folded Reload
	lw	$23, 212($sp)                   # 4-byte Folded Reload
	lw	$fp, 216($sp)                   # 4-byte Folded Reload
	lw	$ra, 220($sp)                   # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 224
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
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lw	$1, 0($4)
	addu	$2, $1, $5
	andi	$2, $2, 7
	andi	$3, $1, 16384
	or	$2, $3, $2
	sll	$3, $5, 8
	sll	$6, $5, 5
	subu	$3, $6, $3
	sll	$6, $5, 10
	addu	$3, $6, $3
	subu	$3, $1, $3
	andi	$3, $3, 16376
	lw	$6, 4($4)
	or	$2, $2, $3
	sll	$3, $6, 17
	srl	$1, $1, 15
	or	$1, $1, $3
	sll	$3, $1, 1
	addu	$7, $3, $1
	addu	$8, $7, $5
	sll	$9, $8, 15
	or	$2, $2, $9
	sltu	$9, $8, $7
	xori	$2, $2, 16384
	sltu	$3, $7, $3
	srl	$1, $1, 31
	srl	$7, $6, 15
	sll	$10, $7, 1
	or	$1, $10, $1
	addu	$1, $1, $7
	addu	$1, $1, $3
	sra	$3, $5, 31
	addu	$1, $1, $3
	sw	$2, 0($4)
	addu	$1, $1, $9
	sll	$1, $1, 15
	srl	$2, $8, 17
	or	$1, $1, $2
	ext	$1, $1, 0, 23
	ins	$6, $1, 0, 23
	jr	$ra
	sw	$6, 4($4)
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
	.frame	$sp,176,$ra
	.mask 	0x801f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -176
	sw	$ra, 172($sp)                   # 4-byte Folded Spill
	sw	$20, 168($sp)                   # 4-byte Folded Spill
	sw	$19, 164($sp)                   # 4-byte Folded Spill
	sw	$18, 160($sp)                   # 4-byte Folded Spill
	sw	$17, 156($sp)                   # 4-byte Folded Spill
	sw	$16, 152($sp)                   # 4-byte Folded Spill
	addu	$16, $2, $25
	move	$17, $6
	move	$18, $5
	move	$19, $4
	addiu	$20, $sp, 16
	lw	$25, %call16(memset)($16)
	move	$4, $20
	addiu	$5, $zero, 0
	addiu	$6, $zero, 124
	.reloc ($tmp35), R_MIPS_JALR, memset
$tmp35:
	jalr	$25
	move	$gp, $16
	sw	$18, 144($sp)
	lui	$1, 16376
	sw	$1, 140($sp)
	sll	$1, $17, 2
	addu	$1, $20, $1
	sw	$zero, 148($sp)
	lw	$2, 0($1)
	addiu	$2, $2, 1
	sw	$2, 0($1)
	ldc1	$f0, 136($sp)
	add.d	$f0, $f0, $f0
	sdc1	$f0, 136($sp)
	lw	$25, %call16(memcpy)($16)
	move	$4, $19
	move	$5, $20
	addiu	$6, $zero, 136
	.reloc ($tmp36), R_MIPS_JALR, memcpy
$tmp36:
	jalr	$25
	move	$gp, $16
	move	$2, $19
	lw	$16, 152($sp)                   # 4-byte Folded Reload
	lw	$17, 156($sp)                   # 4-byte Folded Reload
	lw	$18, 160($sp)                   # 4-byte Folded Reload
	lw	$19, 164($sp)                   # 4-byte Folded Reload
	lw	$20, 168($sp)                   # 4-byte Folded Reload
	lw	$ra, 172($sp)                   # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 176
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
	addiu	$2, $1, %got(zeros)
	addiu	$1, $1, %got(others)
	movz	$2, $1, $4
	lw	$1, 0($2)
	sll	$2, $5, 2
	addu	$1, $1, $2
	lw	$2, 0($1)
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
	addiu	$23, $sp, 40
	addiu	$1, $23, 20
	sw	$1, 20($sp)                     # 4-byte Folded Spill
	addiu	$1, $23, 24
	sw	$1, 16($sp)                     # 4-byte Folded Spill
	addiu	$18, $zero, 0
	addiu	$fp, $zero, 1776
	addiu	$17, $zero, 48
	addiu	$19, $zero, 0
	addiu	$20, $zero, 0
$BB6_1:                                 # =>This Loop Header: Depth=1
                                        #     Child Loop BB6_2 Depth 2
                                        #     Child Loop BB6_4 Depth 2
	andi	$21, $20, 255
	sll	$1, $21, 2
	addu	$1, $1, $21
	sw	$1, 36($sp)                     # 4-byte Folded Spill
	sll	$22, $21, 5
	subu	$1, $22, $1
	ext	$1, $1, 9, 7
	sll	$2, $1, 1
	addu	$2, $2, $1
	sll	$1, $1, 4
	lw	$25, %call16(hide)($16)
	addu	$1, $1, $2
	subu	$1, $20, $1
	andi	$4, $1, 255
	.reloc ($tmp37), R_MIPS_JALR, hide
$tmp37:
	jalr	$25
	move	$gp, $16
	sll	$1, $21, 1
	addu	$1, $1, $21
	lw	$3, 36($sp)                     # 4-byte Folded Reload
	addu	$3, $22, $3
	srl	$5, $3, 8
	subu	$3, $20, $5
	sll	$4, $21, 4
	andi	$3, $3, 254
	subu	$1, $4, $1
	sll	$4, $21, 6
	subu	$1, $1, $4
	sll	$4, $21, 8
	addu	$1, $4, $1
	ext	$1, $1, 10, 6
	srl	$3, $3, 1
	addu	$3, $3, $5
	andi	$3, $3, 252
	srl	$4, $3, 2
	sll	$3, $4, 3
	subu	$3, $4, $3
	addu	$6, $20, $3
	sll	$3, $1, 2
	addu	$1, $3, $1
	subu	$3, $20, $1
	move	$4, $23
	addiu	$5, $zero, 0
$BB6_2:                                 #   Parent Loop BB6_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	addu	$1, $20, $5
	sb	$1, 0($4)
	addiu	$5, $5, 37
	bne	$5, $fp, $BB6_2
	addiu	$4, $4, 1
# %bb.3:                                #   in Loop: Header=BB6_1 Depth=1
	andi	$1, $6, 255
	sw	$1, 36($sp)                     # 4-byte Folded Spill
	addu	$4, $23, $1
	sw	$4, 28($sp)                     # 4-byte Folded Spill
	andi	$22, $3, 255
	addu	$5, $23, $22
	sw	$5, 32($sp)                     # 4-byte Folded Spill
	lw	$25, %call16(memmove)($16)
	move	$6, $2
	sw	$2, 24($sp)                     # 4-byte Folded Spill
	.reloc ($tmp38), R_MIPS_JALR, memmove
$tmp38:
	jalr	$25
	move	$gp, $16
	lw	$21, 16($sp)                    # 4-byte Folded Reload
	addu	$4, $21, $22
	lw	$25, %call16(memcpy)($16)
	lw	$5, 28($sp)                     # 4-byte Folded Reload
	lw	$22, 24($sp)                    # 4-byte Folded Reload
	move	$6, $22
	.reloc ($tmp39), R_MIPS_JALR, memcpy
$tmp39:
	jalr	$25
	move	$gp, $16
	lw	$25, %call16(memcmp)($16)
	lw	$4, 32($sp)                     # 4-byte Folded Reload
	move	$5, $21
	move	$6, $22
	.reloc ($tmp40), R_MIPS_JALR, memcmp
$tmp40:
	jalr	$25
	move	$gp, $16
	addiu	$21, $zero, 0
	srl	$6, $2, 31
	lw	$25, %call16(mix)($16)
	move	$4, $18
	move	$5, $19
	addiu	$7, $zero, 0
	.reloc ($tmp41), R_MIPS_JALR, mix
$tmp41:
	jalr	$25
	move	$gp, $16
	move	$18, $2
	move	$19, $3
	lw	$1, 20($sp)                     # 4-byte Folded Reload
	lw	$2, 36($sp)                     # 4-byte Folded Reload
	addu	$4, $1, $2
	addiu	$5, $20, -44
	lw	$25, %call16(memset)($16)
	move	$6, $22
	.reloc ($tmp42), R_MIPS_JALR, memset
$tmp42:
	jalr	$25
	move	$gp, $16
$BB6_4:                                 #   Parent Loop BB6_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	addu	$1, $23, $21
	lbu	$6, 0($1)
	lw	$25, %call16(mix)($16)
	move	$4, $18
	move	$5, $19
	.reloc ($tmp43), R_MIPS_JALR, mix
$tmp43:
	jalr	$25
	addiu	$7, $zero, 0
	move	$18, $2
	addiu	$21, $21, 1
	bne	$21, $17, $BB6_4
	move	$19, $3
# %bb.5:                                #   in Loop: Header=BB6_1 Depth=1
	addiu	$20, $20, 1
	addiu	$1, $zero, 200
	bne	$20, $1, $BB6_1
	nop
# %bb.6:
	move	$2, $18
	move	$3, $19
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
	.comm	small,2,4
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
	.addrsig_sym original
	.addrsig_sym absent
	.addrsig_sym table
	.addrsig_sym large
	.text
