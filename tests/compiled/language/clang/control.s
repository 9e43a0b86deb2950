	.text
	.abicalls
	.section	.mdebug.abi32,"",@progbits
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.text
	.file	"control.c"
	.globl	ext                             # -- Begin function ext
	.p2align	2
	.type	ext,@function
	.set	nomicromips
	.set	nomips16
	.ent	ext
ext:                                    # @ext
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	slt	$1, $5, $4
	movn	$5, $4, $1
	jr	$ra
	move	$2, $5
	.set	at
	.set	macro
	.set	reorder
	.end	ext
$func_end0:
	.size	ext, ($func_end0)-ext
                                        # -- End function
	.p2align	2                               # -- Begin function add
	.type	add,@function
	.set	nomicromips
	.set	nomips16
	.ent	add
add:                                    # @add
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	jr	$ra
	addu	$2, $5, $4
	.set	at
	.set	macro
	.set	reorder
	.end	add
$func_end1:
	.size	add, ($func_end1)-add
                                        # -- End function
	.p2align	2                               # -- Begin function sub
	.type	sub,@function
	.set	nomicromips
	.set	nomips16
	.ent	sub
sub:                                    # @sub
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	jr	$ra
	subu	$2, $4, $5
	.set	at
	.set	macro
	.set	reorder
	.end	sub
$func_end2:
	.size	sub, ($func_end2)-sub
                                        # -- End function
	.globl	control                         # -- Begin function control
	.p2align	2
	.type	control,@function
	.set	nomicromips
	.set	nomips16
	.ent	control
control:                                # @control
	.frame	$sp,48,$ra
	.mask 	0x807f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -48
	sw	$ra, 44($sp)                    # 4-byte Folded Spill
	sw	$22, 40($sp)                    # 4-byte Folded Spill
	sw	$21, 36($sp)                    # 4-byte Folded Spill
	sw	$20, 32($sp)                    # 4-byte Folded Spill
	sw	$19, 28($sp)                    # 4-byte Folded Spill
	sw	$18, 24($sp)                    # 4-byte Folded Spill
	sw	$17, 20($sp)                    # 4-byte Folded Spill
	sw	$16, 16($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	lw	$1, %got(interpret)($16)
	addiu	$25, $1, %lo(interpret)
	.reloc ($tmp0), R_MIPS_JALR, interpret
$tmp0:
	jalr	$25
	nop
	move	$17, $2
	addiu	$19, $zero, 0
	lw	$25, %call16(hide)($16)
	addiu	$4, $zero, 0
	.reloc ($tmp1), R_MIPS_JALR, hide
$tmp1:
	jalr	$25
	move	$gp, $16
	lw	$1, %got($.str.2)($16)
	addiu	$1, $1, %lo($.str.2)
	addu	$4, $1, $2
	lw	$1, %got(threaded)($16)
	addiu	$25, $1, %lo(threaded)
	.reloc ($tmp2), R_MIPS_JALR, threaded
$tmp2:
	jalr	$25
	nop
	move	$6, $2
	lw	$1, %got($.str)($16)
	addiu	$4, $1, %lo($.str)
	lw	$25, %call16(print)($16)
	move	$5, $17
	.reloc ($tmp3), R_MIPS_JALR, print
$tmp3:
	jalr	$25
	move	$gp, $16
	lw	$25, %call16(hide)($16)
	.reloc ($tmp4), R_MIPS_JALR, hide
$tmp4:
	jalr	$25
	addiu	$4, $zero, 3
	blez	$2, $BB3_3
	nop
# %bb.1:
	lw	$20, %got(operations)($16)
	lw	$1, %got(apply)($16)
	addiu	$17, $1, %lo(apply)
	lw	$1, %got($.str.3)($16)
	addiu	$18, $1, %lo($.str.3)
$BB3_2:                                 # =>This Inner Loop Header: Depth=1
	lw	$4, 0($20)
	move	$25, $17
	.reloc ($tmp5), R_MIPS_JALR, apply
$tmp5:
	jalr	$25
	nop
	move	$5, $2
	lw	$25, %call16(print)($16)
	.reloc ($tmp6), R_MIPS_JALR, print
$tmp6:
	jalr	$25
	move	$4, $18
	lw	$25, %call16(hide)($16)
	.reloc ($tmp7), R_MIPS_JALR, hide
$tmp7:
	jalr	$25
	addiu	$4, $zero, 3
	addiu	$19, $19, 1
	slt	$1, $19, $2
	bnez	$1, $BB3_2
	addiu	$20, $20, 4
$BB3_3:
	lw	$25, %call16(hide)($16)
	.reloc ($tmp8), R_MIPS_JALR, hide
$tmp8:
	jalr	$25
	addiu	$4, $zero, 101
	lw	$1, %got(is_even)($16)
	addiu	$25, $1, %lo(is_even)
	.reloc ($tmp9), R_MIPS_JALR, is_even
$tmp9:
	jalr	$25
	move	$4, $2
	move	$17, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp10), R_MIPS_JALR, hide
$tmp10:
	jalr	$25
	addiu	$4, $zero, 15
	lw	$1, %got(fibonacci)($16)
	addiu	$25, $1, %lo(fibonacci)
	.reloc ($tmp11), R_MIPS_JALR, fibonacci
$tmp11:
	jalr	$25
	move	$4, $2
	move	$6, $2
	lw	$1, %got($.str.4)($16)
	addiu	$4, $1, %lo($.str.4)
	lw	$25, %call16(print)($16)
	.reloc ($tmp12), R_MIPS_JALR, print
$tmp12:
	jalr	$25
	move	$5, $17
	lw	$25, %call16(hide)($16)
	.reloc ($tmp13), R_MIPS_JALR, hide
$tmp13:
	jalr	$25
	addiu	$4, $zero, 1
	move	$17, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp14), R_MIPS_JALR, hide
$tmp14:
	jalr	$25
	addiu	$4, $zero, 2
	move	$18, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp15), R_MIPS_JALR, hide
$tmp15:
	jalr	$25
	addiu	$4, $zero, 3
	move	$19, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp16), R_MIPS_JALR, hide
$tmp16:
	jalr	$25
	addiu	$4, $zero, 4
	move	$20, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp17), R_MIPS_JALR, hide
$tmp17:
	jalr	$25
	addiu	$4, $zero, 5
	move	$21, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp18), R_MIPS_JALR, hide
$tmp18:
	jalr	$25
	addiu	$4, $zero, 6
	move	$22, $2
	lw	$25, %call16(hide)($16)
	.reloc ($tmp19), R_MIPS_JALR, hide
$tmp19:
	jalr	$25
	addiu	$4, $zero, 7
	lw	$1, %got(many)($16)
	addiu	$25, $1, %lo(many)
	seb	$11, $2
	move	$4, $17
	move	$5, $18
	move	$6, $19
	move	$7, $20
	move	$8, $21
	addiu	$9, $zero, 0
	.reloc ($tmp20), R_MIPS_JALR, many
$tmp20:
	jalr	$25
	move	$10, $22
	move	$5, $2
	lw	$1, %got($.str.5)($16)
	lw	$25, %call16(print)($16)
	.reloc ($tmp21), R_MIPS_JALR, print
$tmp21:
	jalr	$25
	addiu	$4, $1, %lo($.str.5)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp22), R_MIPS_JALR, hide
$tmp22:
	jalr	$25
	addiu	$4, $zero, 11
	lw	$1, %got(variable_frame)($16)
	addiu	$25, $1, %lo(variable_frame)
	.reloc ($tmp23), R_MIPS_JALR, variable_frame
$tmp23:
	jalr	$25
	move	$4, $2
	move	$17, $2
	lui	$1, 1
	lw	$25, %call16(hide)($16)
	.reloc ($tmp24), R_MIPS_JALR, hide
$tmp24:
	jalr	$25
	ori	$4, $1, 4463
	lw	$1, %got(large_frame)($16)
	addiu	$25, $1, %lo(large_frame)
	.reloc ($tmp25), R_MIPS_JALR, large_frame
$tmp25:
	jalr	$25
	move	$4, $2
	move	$6, $2
	lw	$1, %got($.str.6)($16)
	addiu	$4, $1, %lo($.str.6)
	lw	$25, %call16(print)($16)
	.reloc ($tmp26), R_MIPS_JALR, print
$tmp26:
	jalr	$25
	move	$5, $17
	lw	$16, 16($sp)                    # 4-byte Folded Reload
	lw	$17, 20($sp)                    # 4-byte Folded Reload
	lw	$18, 24($sp)                    # 4-byte Folded Reload
	lw	$19, 28($sp)                    # 4-byte Folded Reload
	lw	$20, 32($sp)                    # 4-byte Folded Reload
	lw	$21, 36($sp)                    # 4-byte Folded Reload
	lw	$22, 40($sp)                    # 4-byte Folded Reload
	lw	$ra, 44($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 48
	.set	at
	.set	macro
	.set	reorder
	.end	control
$func_end3:
	.size	control, ($func_end3)-control
                                        # -- End function
	.p2align	2                               # -- Begin function interpret
	.type	interpret,@function
	.set	nomicromips
	.set	nomips16
	.ent	interpret
interpret:                              # @interpret
	.frame	$sp,80,$ra
	.mask 	0x803f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -80
	sw	$ra, 76($sp)                    # 4-byte Folded Spill
	sw	$21, 72($sp)                    # 4-byte Folded Spill
	sw	$20, 68($sp)                    # 4-byte Folded Spill
	sw	$19, 64($sp)                    # 4-byte Folded Spill
	sw	$18, 60($sp)                    # 4-byte Folded Spill
	sw	$17, 56($sp)                    # 4-byte Folded Spill
	sw	$16, 52($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	sw	$zero, 48($sp)
	sw	$zero, 44($sp)
	sw	$zero, 40($sp)
	sw	$zero, 36($sp)
	sw	$zero, 32($sp)
	sw	$zero, 28($sp)
	sw	$zero, 24($sp)
	sw	$zero, 20($sp)
	lw	$1, %got($.str.1)($16)
	addiu	$17, $1, %lo($.str.1)
	addiu	$21, $zero, 0
	lw	$19, %got($JTI4_0)($16)
	addiu	$18, $sp, 20
	b	$BB4_2
	addiu	$20, $zero, 7
$BB4_1:                                 #   in Loop: Header=BB4_2 Depth=1
	sll	$1, $21, 2
	addu	$1, $18, $1
	lw	$1, 0($1)
	addiu	$21, $21, -1
	sll	$2, $21, 2
	addu	$2, $18, $2
	lw	$3, 0($2)
	div	$zero, $3, $1
	teq	$1, $zero, 7
	mfhi	$1
	sw	$1, 0($2)
	addiu	$17, $17, 1
$BB4_2:                                 # =>This Inner Loop Header: Depth=1
	lb	$1, 0($17)
	addiu	$2, $1, -97
	sltiu	$1, $2, 8
	beqz	$1, $BB4_11
	nop
$BB4_3:                                 #   in Loop: Header=BB4_2 Depth=1
	sll	$1, $2, 2
	addu	$1, $1, $19
	lw	$1, %lo($JTI4_0)($1)
	addu	$1, $1, $16
	jr	$1
	nop
$BB4_4:                                 #   in Loop: Header=BB4_2 Depth=1
	addiu	$21, $21, 1
	sll	$1, $21, 2
	addu	$1, $18, $1
	sw	$20, 0($1)
	b	$BB4_2
	addiu	$17, $17, 1
$BB4_5:                                 #   in Loop: Header=BB4_2 Depth=1
	sll	$1, $21, 2
	addu	$1, $18, $1
	lw	$1, 0($1)
	addiu	$21, $21, -1
	sll	$2, $21, 2
	addu	$2, $18, $2
	lw	$3, 0($2)
	addu	$1, $3, $1
	sw	$1, 0($2)
	b	$BB4_2
	addiu	$17, $17, 1
$BB4_6:                                 #   in Loop: Header=BB4_2 Depth=1
	sll	$1, $21, 2
	addu	$1, $18, $1
	lw	$1, 0($1)
	addiu	$21, $21, -1
	sll	$2, $21, 2
	addu	$2, $18, $2
	lw	$3, 0($2)
	mul	$1, $3, $1
	sw	$1, 0($2)
	b	$BB4_2
	addiu	$17, $17, 1
$BB4_7:                                 #   in Loop: Header=BB4_2 Depth=1
	addiu	$1, $21, 1
	sll	$2, $1, 2
	addu	$2, $18, $2
	sll	$3, $21, 2
	addu	$3, $18, $3
	lw	$3, 0($3)
	sw	$3, 0($2)
	addiu	$17, $17, 1
	b	$BB4_2
	move	$21, $1
$BB4_8:                                 #   in Loop: Header=BB4_2 Depth=1
	sll	$1, $21, 2
	addu	$1, $18, $1
	lw	$4, 0($1)
	lw	$25, %call16(hide)($16)
	.reloc ($tmp27), R_MIPS_JALR, hide
$tmp27:
	jalr	$25
	move	$gp, $16
	b	$BB4_10
	addiu	$2, $2, -3
$BB4_9:                                 #   in Loop: Header=BB4_2 Depth=1
	sll	$1, $21, 2
	addu	$1, $18, $1
	lw	$2, 0($1)
$BB4_10:                                #   in Loop: Header=BB4_2 Depth=1
	negu	$1, $2
	sll	$2, $21, 2
	addu	$2, $18, $2
	sw	$1, 0($2)
	b	$BB4_2
	addiu	$17, $17, 1
$BB4_11:
	sll	$1, $21, 2
	addu	$1, $18, $1
	lw	$2, 0($1)
	lw	$16, 52($sp)                    # 4-byte Folded Reload
	lw	$17, 56($sp)                    # 4-byte Folded Reload
	lw	$18, 60($sp)                    # 4-byte Folded Reload
	lw	$19, 64($sp)                    # 4-byte Folded Reload
	lw	$20, 68($sp)                    # 4-byte Folded Reload
	lw	$21, 72($sp)                    # 4-byte Folded Reload
	lw	$ra, 76($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 80
	.set	at
	.set	macro
	.set	reorder
	.end	interpret
$func_end4:
	.size	interpret, ($func_end4)-interpret
	.section	.rodata,"a",@progbits
	.p2align	2
$JTI4_0:
	.gpword	($BB4_4)
	.gpword	($BB4_5)
	.gpword	($BB4_6)
	.gpword	($BB4_7)
	.gpword	($BB4_8)
	.gpword	($BB4_9)
	.gpword	($BB4_11)
	.gpword	($BB4_1)
                                        # -- End function
	.text
	.p2align	2                               # -- Begin function threaded
	.type	threaded,@function
	.set	nomicromips
	.set	nomips16
	.ent	threaded
threaded:                               # @threaded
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
	addiu	$2, $zero, 1
	lw	$1, %got(threaded.steps)($1)
	addiu	$1, $1, %lo(threaded.steps)
	lb	$3, 0($4)
	sll	$3, $3, 2
	addu	$3, $3, $1
	lw	$5, -192($3)
	jr	$5
	addiu	$3, $4, 1
$tmp28:                                 # Block address taken
$BB5_1:                                 # =>This Inner Loop Header: Depth=1
	sll	$2, $2, 1
	lb	$4, 0($3)
	sll	$4, $4, 2
	addu	$4, $4, $1
	lw	$4, -192($4)
	jr	$4
	addiu	$3, $3, 1
$tmp29:                                 # Block address taken
$BB5_2:                                 # =>This Inner Loop Header: Depth=1
	addiu	$2, $2, 3
	lb	$4, 0($3)
	sll	$4, $4, 2
	addu	$4, $4, $1
	lw	$4, -192($4)
	jr	$4
	addiu	$3, $3, 1
$tmp30:                                 # Block address taken
$BB5_3:
	jr	$ra
	nop
	.set	at
	.set	macro
	.set	reorder
	.end	threaded
$func_end5:
	.size	threaded, ($func_end5)-threaded
                                        # -- End function
	.p2align	2                               # -- Begin function apply
	.type	apply,@function
	.set	nomicromips
	.set	nomips16
	.ent	apply
apply:                                  # @apply
	.frame	$sp,24,$ra
	.mask 	0x80000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$sp, $sp, -24
	sw	$ra, 20($sp)                    # 4-byte Folded Spill
	move	$25, $4
	addiu	$4, $zero, 9
	jalr	$25
	addiu	$5, $zero, 5
	lw	$ra, 20($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 24
	.set	at
	.set	macro
	.set	reorder
	.end	apply
$func_end6:
	.size	apply, ($func_end6)-apply
                                        # -- End function
	.p2align	2                               # -- Begin function is_even
	.type	is_even,@function
	.set	nomicromips
	.set	nomips16
	.ent	is_even
is_even:                                # @is_even
	.frame	$sp,8,$ra
	.mask 	0x80000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	beqz	$4, $BB7_2
	addu	$2, $2, $25
# %bb.1:
	addiu	$sp, $sp, -8
	sw	$ra, 4($sp)                     # 4-byte Folded Spill
	lw	$1, %got(is_odd)($2)
	addiu	$25, $1, %lo(is_odd)
	.reloc ($tmp31), R_MIPS_JALR, is_odd
$tmp31:
	jalr	$25
	addiu	$4, $4, -1
	lw	$ra, 4($sp)                     # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 8
$BB7_2:
	jr	$ra
	addiu	$2, $zero, 1
	.set	at
	.set	macro
	.set	reorder
	.end	is_even
$func_end7:
	.size	is_even, ($func_end7)-is_even
                                        # -- End function
	.p2align	2                               # -- Begin function fibonacci
	.type	fibonacci,@function
	.set	nomicromips
	.set	nomips16
	.ent	fibonacci
fibonacci:                              # @fibonacci
	.frame	$sp,16,$ra
	.mask 	0x80070000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -16
	sw	$ra, 12($sp)                    # 4-byte Folded Spill
	sw	$18, 8($sp)                     # 4-byte Folded Spill
	sw	$17, 4($sp)                     # 4-byte Folded Spill
	sw	$16, 0($sp)                     # 4-byte Folded Spill
	addu	$2, $2, $25
	move	$16, $4
	slti	$1, $4, 2
	beqz	$1, $BB8_2
	addiu	$18, $zero, 0
# %bb.1:
	b	$BB8_4
	move	$2, $16
$BB8_2:
	addiu	$18, $zero, 0
	lw	$1, %got(fibonacci)($2)
	addiu	$17, $1, %lo(fibonacci)
$BB8_3:                                 # =>This Inner Loop Header: Depth=1
	move	$25, $17
	.reloc ($tmp32), R_MIPS_JALR, fibonacci
$tmp32:
	jalr	$25
	addiu	$4, $16, -1
	addu	$18, $2, $18
	addiu	$2, $16, -2
	sltiu	$1, $16, 4
	beqz	$1, $BB8_3
	move	$16, $2
$BB8_4:
	addu	$2, $2, $18
	lw	$16, 0($sp)                     # 4-byte Folded Reload
	lw	$17, 4($sp)                     # 4-byte Folded Reload
	lw	$18, 8($sp)                     # 4-byte Folded Reload
	lw	$ra, 12($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 16
	.set	at
	.set	macro
	.set	reorder
	.end	fibonacci
$func_end8:
	.size	fibonacci, ($func_end8)-fibonacci
                                        # -- End function
	.p2align	2                               # -- Begin function many
	.type	many,@function
	.set	nomicromips
	.set	nomips16
	.ent	many
many:                                   # @many
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addu	$1, $5, $8
	mul	$2, $7, $6
	addu	$2, $2, $4
	subu	$1, $2, $1
	addu	$1, $1, $10
	jr	$ra
	addu	$2, $1, $11
	.set	at
	.set	macro
	.set	reorder
	.end	many
$func_end9:
	.size	many, ($func_end9)-many
                                        # -- End function
	.p2align	2                               # -- Begin function variable_frame
	.type	variable_frame,@function
	.set	nomicromips
	.set	nomips16
	.ent	variable_frame
variable_frame:                         # @variable_frame
	.frame	$fp,40,$ra
	.mask 	0xc03f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -40
	sw	$ra, 36($sp)                    # 4-byte Folded Spill
	sw	$fp, 32($sp)                    # 4-byte Folded Spill
	sw	$21, 28($sp)                    # 4-byte Folded Spill
	sw	$20, 24($sp)                    # 4-byte Folded Spill
	sw	$19, 20($sp)                    # 4-byte Folded Spill
	sw	$18, 16($sp)                    # 4-byte Folded Spill
	sw	$17, 12($sp)                    # 4-byte Folded Spill
	sw	$16, 8($sp)                     # 4-byte Folded Spill
	move	$fp, $sp
	addu	$17, $2, $25
	move	$16, $4
	sll	$19, $4, 2
	addiu	$1, $19, 7
	addiu	$2, $zero, -8
	and	$1, $1, $2
	subu	$18, $sp, $1
	blez	$4, $BB10_3
	move	$sp, $18
# %bb.1:
	addiu	$20, $zero, 0
	move	$21, $18
$BB10_2:                                # =>This Inner Loop Header: Depth=1
	addiu	$sp, $sp, -16
	mul	$4, $20, $20
	lw	$25, %call16(hide)($17)
	.reloc ($tmp33), R_MIPS_JALR, hide
$tmp33:
	jalr	$25
	move	$gp, $17
	addiu	$sp, $sp, 16
	sw	$2, 0($21)
	addiu	$20, $20, 1
	bne	$16, $20, $BB10_2
	addiu	$21, $21, 4
$BB10_3:
	addu	$1, $19, $18
	lw	$1, -4($1)
	srl	$2, $16, 31
	addu	$2, $16, $2
	sll	$2, $2, 1
	addiu	$3, $zero, -4
	and	$2, $2, $3
	addu	$2, $18, $2
	lw	$2, 0($2)
	addu	$2, $2, $1
	move	$sp, $fp
	lw	$16, 8($sp)                     # 4-byte Folded Reload
	lw	$17, 12($sp)                    # 4-byte Folded Reload
	lw	$18, 16($sp)                    # 4-byte Folded Reload
	lw	$19, 20($sp)                    # 4-byte Folded Reload
	lw	$20, 24($sp)                    # 4-byte Folded Reload
	lw	$21, 28($sp)                    # 4-byte Folded Reload
	lw	$fp, 32($sp)                    # 4-byte Folded Reload
	lw	$ra, 36($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 40
	.set	at
	.set	macro
	.set	reorder
	.end	variable_frame
$func_end10:
	.size	variable_frame, ($func_end10)-variable_frame
                                        # -- End function
	.p2align	2                               # -- Begin function large_frame
	.type	large_frame,@function
	.set	nomicromips
	.set	nomips16
	.ent	large_frame
large_frame:                            # @large_frame
	.frame	$sp,70032,$ra
	.mask 	0x80010000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	lui	$1, 1
	addiu	$1, $1, 4496
	subu	$sp, $sp, $1
	lui	$1, 1
	addu	$1, $sp, $1
	sw	$ra, 4492($1)                   # 4-byte Folded Spill
	lui	$1, 1
	addu	$1, $sp, $1
	sw	$16, 4488($1)                   # 4-byte Folded Spill
	addu	$gp, $2, $25
	move	$16, $4
	lw	$25, %call16(hide)($gp)
	.reloc ($tmp34), R_MIPS_JALR, hide
$tmp34:
	jalr	$25
	addiu	$4, $zero, 9
	addiu	$1, $sp, 24
	addu	$1, $1, $16
	sb	$2, 0($1)
	lb	$2, 0($1)
	lui	$1, 1
	addu	$1, $sp, $1
	lw	$16, 4488($1)                   # 4-byte Folded Reload
	lui	$1, 1
	addu	$1, $sp, $1
	lw	$ra, 4492($1)                   # 4-byte Folded Reload
	lui	$1, 1
	addiu	$1, $1, 4496
	jr	$ra
	addu	$sp, $sp, $1
	.set	at
	.set	macro
	.set	reorder
	.end	large_frame
$func_end11:
	.size	large_frame, ($func_end11)-large_frame
                                        # -- End function
	.p2align	2                               # -- Begin function is_odd
	.type	is_odd,@function
	.set	nomicromips
	.set	nomips16
	.ent	is_odd
is_odd:                                 # @is_odd
	.frame	$sp,8,$ra
	.mask 	0x80000000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	beqz	$4, $BB12_2
	addu	$2, $2, $25
# %bb.1:
	addiu	$sp, $sp, -8
	sw	$ra, 4($sp)                     # 4-byte Folded Spill
	lw	$1, %got(is_even)($2)
	addiu	$25, $1, %lo(is_even)
	.reloc ($tmp35), R_MIPS_JALR, is_even
$tmp35:
	jalr	$25
	addiu	$4, $4, -1
	lw	$ra, 4($sp)                     # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 8
$BB12_2:
	jr	$ra
	addiu	$2, $zero, 0
	.set	at
	.set	macro
	.set	reorder
	.end	is_odd
$func_end12:
	.size	is_odd, ($func_end12)-is_odd
                                        # -- End function
	.type	operations,@object              # @operations
	.data
	.globl	operations
	.p2align	2
operations:
	.4byte	add
	.4byte	sub
	.4byte	ext
	.size	operations, 12

	.type	$.str,@object                   # @.str
	.section	.rodata.str1.1,"aMS",@progbits,1
$.str:
	.asciz	"switch %d %d"
	.size	$.str, 13

	.type	$.str.1,@object                 # @.str.1
$.str.1:
	.asciz	"adcdbeafh."
	.size	$.str.1, 11

	.type	$.str.2,@object                 # @.str.2
$.str.2:
	.asciz	"01002"
	.size	$.str.2, 6

	.type	$.str.3,@object                 # @.str.3
$.str.3:
	.asciz	"pointer %d"
	.size	$.str.3, 11

	.type	$.str.4,@object                 # @.str.4
$.str.4:
	.asciz	"calls %d %d"
	.size	$.str.4, 12

	.type	$.str.5,@object                 # @.str.5
$.str.5:
	.asciz	"stack %d"
	.size	$.str.5, 9

	.type	$.str.6,@object                 # @.str.6
$.str.6:
	.asciz	"frames %d %d"
	.size	$.str.6, 13

	.type	threaded.steps,@object          # @threaded.steps
	.section	.data.rel.ro,"aw",@progbits
	.p2align	2
threaded.steps:
	.4byte	($tmp28)
	.4byte	($tmp29)
	.4byte	($tmp30)
	.size	threaded.steps, 12

	.ident	"Debian clang version 14.0.6"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym ext
	.addrsig_sym add
	.addrsig_sym sub
	.addrsig_sym threaded
	.text
