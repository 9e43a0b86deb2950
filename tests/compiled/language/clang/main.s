	.text
	.abicalls
	.section	.mdebug.abi32,"",@progbits
	.nan	legacy
	.module	fp=xx
	.module	nooddspreg
	.text
	.file	"main.c"
	.globl	replaced                        # -- Begin function replaced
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
	addiu	$2, $zero, 2
	.set	at
	.set	macro
	.set	reorder
	.end	replaced
$func_end0:
	.size	replaced, ($func_end0)-replaced
                                        # -- End function
	.globl	hide                            # -- Begin function hide
	.p2align	2
	.type	hide,@function
	.set	nomicromips
	.set	nomips16
	.ent	hide
hide:                                   # @hide
	.frame	$sp,8,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	addiu	$sp, $sp, -8
	sw	$4, 4($sp)
	lw	$2, 4($sp)
	jr	$ra
	addiu	$sp, $sp, 8
	.set	at
	.set	macro
	.set	reorder
	.end	hide
$func_end1:
	.size	hide, ($func_end1)-hide
                                        # -- End function
	.globl	random_word                     # -- Begin function random_word
	.p2align	2
	.type	random_word,@function
	.set	nomicromips
	.set	nomips16
	.ent	random_word
random_word:                            # @random_word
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
	lw	$1, %got(random_word.state)($1)
	lw	$2, %lo(random_word.state)($1)
	sll	$3, $2, 13
	xor	$2, $3, $2
	srl	$3, $2, 17
	xor	$2, $3, $2
	sll	$3, $2, 5
	xor	$2, $3, $2
	jr	$ra
	sw	$2, %lo(random_word.state)($1)
	.set	at
	.set	macro
	.set	reorder
	.end	random_word
$func_end2:
	.size	random_word, ($func_end2)-random_word
                                        # -- End function
	.globl	mix                             # -- Begin function mix
	.p2align	2
	.type	mix,@function
	.set	nomicromips
	.set	nomips16
	.ent	mix
mix:                                    # @mix
	.frame	$sp,0,$ra
	.mask 	0x00000000,0
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	xor	$1, $6, $4
	sll	$2, $5, 3
	srl	$3, $4, 29
	or	$2, $3, $2
	xor	$1, $1, $2
	lui	$2, 32586
	ori	$3, $2, 31765
	multu	$1, $3
	mfhi	$4
	mflo	$2
	lui	$6, 40503
	ori	$6, $6, 31161
	mul	$1, $1, $6
	addu	$1, $4, $1
	xor	$4, $7, $5
	srl	$5, $5, 29
	xor	$4, $4, $5
	mul	$3, $4, $3
	jr	$ra
	addu	$3, $1, $3
	.set	at
	.set	macro
	.set	reorder
	.end	mix
$func_end3:
	.size	mix, ($func_end3)-mix
                                        # -- End function
	.globl	print                           # -- Begin function print
	.p2align	2
	.type	print,@function
	.set	nomicromips
	.set	nomips16
	.ent	print
print:                                  # @print
	.frame	$sp,40,$ra
	.mask 	0x80ff0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -40
	sw	$ra, 36($sp)                    # 4-byte Folded Spill
	sw	$23, 32($sp)                    # 4-byte Folded Spill
	sw	$22, 28($sp)                    # 4-byte Folded Spill
	sw	$21, 24($sp)                    # 4-byte Folded Spill
	sw	$20, 20($sp)                    # 4-byte Folded Spill
	sw	$19, 16($sp)                    # 4-byte Folded Spill
	sw	$18, 12($sp)                    # 4-byte Folded Spill
	sw	$17, 8($sp)                     # 4-byte Folded Spill
	sw	$16, 4($sp)                     # 4-byte Folded Spill
	addu	$18, $2, $25
	move	$16, $4
	sw	$7, 52($sp)
	sw	$6, 48($sp)
	sw	$5, 44($sp)
	addiu	$1, $sp, 44
	sw	$1, 0($sp)
	addiu	$19, $zero, 37
	addiu	$20, $zero, -8
	addiu	$21, $zero, 4
	lw	$22, %got(digits)($18)
	lw	$23, %got($JTI4_0)($18)
	b	$BB4_4
	addiu	$17, $22, %lo(digits)
$BB4_1:                                 #   in Loop: Header=BB4_4 Depth=1
	lw	$1, 0($sp)
	addiu	$1, $1, 7
	and	$2, $1, $20
	addiu	$3, $2, 8
	sw	$3, 0($sp)
	ins	$1, $21, 0, 3
	lw	$5, 0($1)
	lw	$4, 0($2)
$BB4_2:                                 #   in Loop: Header=BB4_4 Depth=1
	move	$25, $17
	.reloc ($tmp0), R_MIPS_JALR, digits
$tmp0:
	jalr	$25
	addiu	$6, $zero, 16
$BB4_3:                                 #   in Loop: Header=BB4_4 Depth=1
	addiu	$16, $16, 1
$BB4_4:                                 # =>This Loop Header: Depth=1
                                        #     Child Loop BB4_15 Depth 2
	lbu	$2, 0($16)
	beq	$2, $19, $BB4_7
	nop
$BB4_5:                                 #   in Loop: Header=BB4_4 Depth=1
	beqz	$2, $BB4_18
	nop
$BB4_6:                                 #   in Loop: Header=BB4_4 Depth=1
	seb	$4, $2
	addiu	$2, $zero, 11
	#APP
	.set	push
	.set	at
	.set	macro
	.set	reorder

	syscall

	.set	pop
	#NO_APP
	b	$BB4_4
	addiu	$16, $16, 1
$BB4_7:                                 #   in Loop: Header=BB4_4 Depth=1
	lbu	$1, 1($16)
	addiu	$2, $1, -100
	sltiu	$1, $2, 21
	beqz	$1, $BB4_1
	addiu	$16, $16, 1
$BB4_8:                                 #   in Loop: Header=BB4_4 Depth=1
	sll	$1, $2, 2
	addu	$1, $1, $23
	lw	$1, %lo($JTI4_0)($1)
	addu	$1, $1, $18
	jr	$1
	nop
$BB4_9:                                 #   in Loop: Header=BB4_4 Depth=1
	lw	$1, 0($sp)
	addiu	$2, $1, 4
	sw	$2, 0($sp)
	lw	$3, 0($1)
	bgez	$3, $BB4_11
	nop
# %bb.10:                               #   in Loop: Header=BB4_4 Depth=1
	addiu	$2, $zero, 11
	addiu	$4, $zero, 45
	#APP
	.set	push
	.set	at
	.set	macro
	.set	reorder

	syscall

	.set	pop
	#NO_APP
$BB4_11:                                #   in Loop: Header=BB4_4 Depth=1
	sra	$1, $3, 31
	addu	$2, $3, $1
	xor	$4, $2, $1
	addiu	$25, $22, %lo(digits)
	addiu	$5, $zero, 0
	.reloc ($tmp1), R_MIPS_JALR, digits
$tmp1:
	jalr	$25
	addiu	$6, $zero, 10
	b	$BB4_4
	addiu	$16, $16, 1
$BB4_12:                                #   in Loop: Header=BB4_4 Depth=1
	lw	$1, 0($sp)
	addiu	$1, $1, 7
	and	$2, $1, $20
	addiu	$3, $2, 8
	sw	$3, 0($sp)
	ins	$1, $21, 0, 3
	lw	$5, 0($1)
	lw	$4, 0($2)
	addiu	$25, $22, %lo(digits)
	.reloc ($tmp2), R_MIPS_JALR, digits
$tmp2:
	jalr	$25
	addiu	$6, $zero, 16
	b	$BB4_4
	addiu	$16, $16, 1
$BB4_13:                                #   in Loop: Header=BB4_4 Depth=1
	lw	$1, 0($sp)
	addiu	$2, $1, 4
	sw	$2, 0($sp)
	lw	$3, 0($1)
	lbu	$2, 0($3)
	beqz	$2, $BB4_3
	nop
# %bb.14:                               #   in Loop: Header=BB4_4 Depth=1
	addiu	$3, $3, 1
$BB4_15:                                #   Parent Loop BB4_4 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	seb	$4, $2
	addiu	$2, $zero, 11
	#APP
	.set	push
	.set	at
	.set	macro
	.set	reorder

	syscall

	.set	pop
	#NO_APP
	addiu	$1, $3, 1
	lbu	$2, 0($3)
	bnez	$2, $BB4_15
	move	$3, $1
# %bb.16:                               #   in Loop: Header=BB4_4 Depth=1
	b	$BB4_3
	nop
$BB4_17:                                #   in Loop: Header=BB4_4 Depth=1
	lw	$1, 0($sp)
	addiu	$2, $1, 4
	sw	$2, 0($sp)
	lw	$4, 0($1)
	b	$BB4_2
	addiu	$5, $zero, 0
$BB4_18:
	addiu	$2, $zero, 11
	addiu	$4, $zero, 10
	#APP
	.set	push
	.set	at
	.set	macro
	.set	reorder

	syscall

	.set	pop
	#NO_APP
	lw	$16, 4($sp)                     # 4-byte Folded Reload
	lw	$17, 8($sp)                     # 4-byte Folded Reload
	lw	$18, 12($sp)                    # 4-byte Folded Reload
	lw	$19, 16($sp)                    # 4-byte Folded Reload
	lw	$20, 20($sp)                    # 4-byte Folded Reload
	lw	$21, 24($sp)                    # 4-byte Folded Reload
	lw	$22, 28($sp)                    # 4-byte Folded Reload
	lw	$23, 32($sp)                    # 4-byte Folded Reload
	lw	$ra, 36($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 40
	.set	at
	.set	macro
	.set	reorder
	.end	print
$func_end4:
	.size	print, ($func_end4)-print
	.section	.rodata,"a",@progbits
	.p2align	2
$JTI4_0:
	.gpword	($BB4_9)
	.gpword	($BB4_1)
	.gpword	($BB4_12)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_13)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_1)
	.gpword	($BB4_17)
                                        # -- End function
	.text
	.p2align	2                               # -- Begin function digits
	.type	digits,@function
	.set	nomicromips
	.set	nomips16
	.ent	digits
digits:                                 # @digits
	.frame	$sp,40,$ra
	.mask 	0x800f0000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -40
	sw	$ra, 36($sp)                    # 4-byte Folded Spill
	sw	$19, 32($sp)                    # 4-byte Folded Spill
	sw	$18, 28($sp)                    # 4-byte Folded Spill
	sw	$17, 24($sp)                    # 4-byte Folded Spill
	sw	$16, 20($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	move	$17, $6
	move	$18, $5
	sltu	$1, $4, $6
	movn	$1, $zero, $5
	bnez	$1, $BB5_2
	move	$19, $4
# %bb.1:
	lw	$25, %call16(__udivdi3)($16)
	move	$4, $19
	move	$5, $18
	move	$6, $17
	addiu	$7, $zero, 0
	.reloc ($tmp3), R_MIPS_JALR, __udivdi3
$tmp3:
	jalr	$25
	move	$gp, $16
	move	$4, $2
	move	$5, $3
	lw	$1, %got(digits)($16)
	addiu	$25, $1, %lo(digits)
	.reloc ($tmp4), R_MIPS_JALR, digits
$tmp4:
	jalr	$25
	move	$6, $17
$BB5_2:
	lw	$25, %call16(__umoddi3)($16)
	move	$4, $19
	move	$5, $18
	move	$6, $17
	addiu	$7, $zero, 0
	.reloc ($tmp5), R_MIPS_JALR, __umoddi3
$tmp5:
	jalr	$25
	move	$gp, $16
	lw	$1, %got($.str.3)($16)
	addiu	$1, $1, %lo($.str.3)
	addu	$1, $1, $2
	lb	$4, 0($1)
	addiu	$2, $zero, 11
	#APP
	.set	push
	.set	at
	.set	macro
	.set	reorder

	syscall

	.set	pop
	#NO_APP
	lw	$16, 20($sp)                    # 4-byte Folded Reload
	lw	$17, 24($sp)                    # 4-byte Folded Reload
	lw	$18, 28($sp)                    # 4-byte Folded Reload
	lw	$19, 32($sp)                    # 4-byte Folded Reload
	lw	$ra, 36($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 40
	.set	at
	.set	macro
	.set	reorder
	.end	digits
$func_end5:
	.size	digits, ($func_end5)-digits
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3                               # -- Begin function main
$CPI6_0:
	.8byte	0x3fe0000000000000              # double 0.5
	.text
	.globl	main
	.p2align	2
	.type	main,@function
	.set	nomicromips
	.set	nomips16
	.ent	main
main:                                   # @main
	.frame	$sp,56,$ra
	.mask 	0x80010000,-4
	.fmask	0x00000000,0
	.set	noreorder
	.set	nomacro
	.set	noat
# %bb.0:
	lui	$2, %hi(_gp_disp)
	addiu	$2, $2, %lo(_gp_disp)
	addiu	$sp, $sp, -56
	sw	$ra, 52($sp)                    # 4-byte Folded Spill
	sw	$16, 48($sp)                    # 4-byte Folded Spill
	addu	$16, $2, $25
	move	$1, $4
	lw	$6, 4($5)
	lw	$2, %got($.str)($16)
	addiu	$4, $2, %lo($.str)
	lw	$25, %call16(print)($16)
	move	$5, $1
	.reloc ($tmp6), R_MIPS_JALR, print
$tmp6:
	jalr	$25
	move	$gp, $16
	lw	$1, %got($CPI6_0)($16)
	ldc1	$f0, %lo($CPI6_0)($1)
	lw	$1, %got($.str.1)($16)
	addiu	$4, $1, %lo($.str.1)
	mfc1	$6, $f0
	mfhc1	$7, $f0
	addiu	$1, $zero, 2
	addiu	$2, $zero, 256
	lw	$3, %got($.str.2)($16)
	lui	$5, 49160
	sw	$5, 44($sp)
	addiu	$3, $3, %lo($.str.2)
	sw	$3, 32($sp)
	sw	$2, 28($sp)
	sw	$1, 16($sp)
	sw	$zero, 40($sp)
	sw	$zero, 24($sp)
	lw	$25, %call16(print)($16)
	.reloc ($tmp7), R_MIPS_JALR, print
$tmp7:
	jalr	$25
	addiu	$5, $zero, -1
	lw	$25, %call16(control)($16)
	.reloc ($tmp8), R_MIPS_JALR, control
$tmp8:
	jalr	$25
	move	$gp, $16
	lw	$25, %call16(integers)($16)
	.reloc ($tmp9), R_MIPS_JALR, integers
$tmp9:
	jalr	$25
	move	$gp, $16
	lw	$25, %call16(reals)($16)
	.reloc ($tmp10), R_MIPS_JALR, reals
$tmp10:
	jalr	$25
	move	$gp, $16
	lw	$25, %call16(data)($16)
	.reloc ($tmp11), R_MIPS_JALR, data
$tmp11:
	jalr	$25
	move	$gp, $16
	lw	$1, %got(shared)($16)
	lw	$2, %got(own)($16)
	lw	$3, %lo(own)($2)
	addiu	$4, $3, 1
	sw	$4, %lo(own)($2)
	lw	$1, 0($1)
	addu	$2, $3, $1
	lw	$16, 48($sp)                    # 4-byte Folded Reload
	lw	$ra, 52($sp)                    # 4-byte Folded Reload
	jr	$ra
	addiu	$sp, $sp, 56
	.set	at
	.set	macro
	.set	reorder
	.end	main
$func_end6:
	.size	main, ($func_end6)-main
                                        # -- End function
	.type	shared,@object                  # @shared
	.data
	.globl	shared
	.p2align	2
shared:
	.4byte	40                              # 0x28
	.size	shared, 4

	.type	random_word.state,@object       # @random_word.state
	.p2align	2
random_word.state:
	.4byte	1                               # 0x1
	.size	random_word.state, 4

	.type	$.str,@object                   # @.str
	.section	.rodata.str1.1,"aMS",@progbits,1
$.str:
	.asciz	"arguments %d %s"
	.size	$.str, 16

	.type	$.str.1,@object                 # @.str.1
$.str.1:
	.asciz	"mixed %d %f %d %X %s %f"
	.size	$.str.1, 24

	.type	$.str.2,@object                 # @.str.2
$.str.2:
	.asciz	"\t\"q\"\\#;A7"
	.size	$.str.2, 10

	.type	own,@object                     # @own
	.data
	.p2align	2
own:
	.4byte	1                               # 0x1
	.size	own, 4

	.type	zeros,@object                   # @zeros
	.bss
	.globl	zeros
	.p2align	2
zeros:
	.space	32
	.size	zeros, 32

	.type	$.str.3,@object                 # @.str.3
	.section	.rodata.str1.1,"aMS",@progbits,1
$.str.3:
	.asciz	"0123456789abcdef"
	.size	$.str.3, 17

	.ident	"Debian clang version 14.0.6"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.text
