# Unsigned forms, and arrays in $fp frames: n times, radix sorts 512 words a byte at a time, and
# hashes the gaps between neighbours.

	.text
	.globl	main
main:
	addiu	$sp, $sp, -2056
	sw	$fp, 2048($sp)
	move	$fp, $sp		# the keys are at 0($fp)
	ori	$v0, $0, 5
	syscall
	or	$s0, $0, $v0
	ori	$s1, $0, 1		# seed
	or	$s2, $0, $0		# hash
	lui	$s3, 0x0019
	ori	$s3, $s3, 0x660d
batch:
	or	$t0, $0, $0
generate:
	multu	$s1, $s3
	mflo	$s1
	addiu	$s1, $s1, 12345
	sll	$t1, $t0, 2
	addu	$t1, $fp, $t1
	sw	$s1, 0($t1)
	addiu	$t0, $t0, 1
	sltiu	$t1, $t0, 512
	bne	$t1, $0, generate
	or	$a0, $0, $fp
	ori	$a1, $0, 512
	jal	radix_sort
	or	$t0, $0, $fp
	addiu	$t1, $fp, 2044
gaps:
	lw	$t2, 0($t0)
	lw	$t3, 4($t0)
	subu	$t2, $t3, $t2
	rol	$s2, $s2, 3
	xor	$s2, $s2, $t2
	addiu	$t0, $t0, 4
	bne	$t0, $t1, gaps
	addiu	$s0, $s0, -1
	bne	$s0, $0, batch
	or	$a0, $0, $s2
	ori	$v0, $0, 1
	syscall
	ori	$a0, $0, 10
	ori	$v0, $0, 11
	syscall
	ori	$v0, $0, 10
	syscall

# radix_sort(keys, count). Its arguments and the shift live in the frame.
radix_sort:
	addiu	$sp, $sp, -24
	sw	$ra, 20($sp)
	sw	$fp, 16($sp)
	addiu	$fp, $sp, 24
	sw	$a0, -12($fp)
	sw	$a1, -16($fp)
	sw	$0, -20($fp)
next_byte:
	lw	$a0, -12($fp)
	lw	$a1, -16($fp)
	lw	$a2, -20($fp)
	jal	counting_sort
	lw	$t0, -20($fp)
	addiu	$t0, $t0, 8
	sw	$t0, -20($fp)
	sltiu	$t0, $t0, 32
	bne	$t0, $0, next_byte
	lw	$ra, 20($sp)
	lw	$fp, 16($sp)
	addiu	$sp, $sp, 24
	jr	$ra

# counting_sort(keys, count, shift). 256 halves of counts are at -516($fp), and the output at -2564($fp).
counting_sort:
	addiu	$sp, $sp, -2568
	sw	$fp, 2564($sp)
	addiu	$fp, $sp, 2568
	addiu	$t8, $fp, -516
	addiu	$t9, $fp, -2564
	or	$t0, $0, $0
zero_counts:
	addu	$t1, $t8, $t0
	sh	$0, 0($t1)
	addiu	$t0, $t0, 2
	sltiu	$t1, $t0, 512
	bne	$t1, $0, zero_counts
	or	$t0, $0, $0
tally:
	sll	$t1, $t0, 2
	addu	$t1, $a0, $t1
	lw	$t1, 0($t1)
	srlv	$t1, $t1, $a2
	andi	$t1, $t1, 0xff
	sll	$t1, $t1, 1
	addu	$t1, $t8, $t1
	lhu	$t2, 0($t1)
	addiu	$t2, $t2, 1
	sh	$t2, 0($t1)
	addiu	$t0, $t0, 1
	bltu	$t0, $a1, tally
	ori	$t0, $0, 2
accumulate:
	addu	$t1, $t8, $t0
	lhu	$t2, -2($t1)
	lhu	$t3, 0($t1)
	addu	$t3, $t3, $t2
	sh	$t3, 0($t1)
	addiu	$t0, $t0, 2
	sltiu	$t1, $t0, 512
	bne	$t1, $0, accumulate
	addiu	$t0, $a1, -1
place:
	sll	$t1, $t0, 2
	addu	$t1, $a0, $t1
	lw	$t4, 0($t1)
	srlv	$t1, $t4, $a2
	andi	$t1, $t1, 0xff
	sll	$t1, $t1, 1
	addu	$t1, $t8, $t1
	lhu	$t2, 0($t1)
	addiu	$t2, $t2, -1
	sh	$t2, 0($t1)
	sll	$t2, $t2, 2
	addu	$t2, $t9, $t2
	sw	$t4, 0($t2)
	addiu	$t0, $t0, -1
	bgez	$t0, place
copy_back:
	lw	$t1, 0($t9)
	sw	$t1, 0($a0)
	addiu	$t9, $t9, 4
	addiu	$a0, $a0, 4
	addiu	$a1, $a1, -1
	bne	$a1, $0, copy_back
	lw	$fp, 2564($sp)
	addiu	$sp, $sp, 2568
	jr	$ra
