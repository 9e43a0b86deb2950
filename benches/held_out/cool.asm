# What a COOL compiler emits, with boxed integers, prototypes and dispatch tables: evaluates a
# tree of expression objects for n values. The heap is emptied after each, in place of a collector.

.data
Int_protObj: .word 2,4,0,0
int_const0: .word 2,4,0,3
Const_dispTab: .word Const.eval
Var_dispTab: .word Var.eval
Plus_dispTab: .word Plus.eval
Times_dispTab: .word Times.eval
node0: .word 5,4,Const_dispTab,int_const0
node1: .word 6,3,Var_dispTab
node2: .word 7,5,Plus_dispTab,node0,node1
node3: .word 8,5,Times_dispTab,node2,node1
node4: .word 7,5,Plus_dispTab,node3,node2
node5: .word 8,5,Times_dispTab,node4,node3
node6: .word 7,5,Plus_dispTab,node5,node4
heap_start: .space 4096

.text
.globl main
main:
	li	$v0, 5
	syscall
	move	$s1, $v0
	li	$s2, 0
label0:
	la	$gp, heap_start
	addiu	$s7, $gp, 4096
	la	$a0, Int_protObj
	jal	Object.copy
	sw	$s1, 12($a0)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	la	$a0, node6
	lw	$t1, 8($a0)
	lw	$t1, 0($t1)
	jalr	$t1
	lw	$t1, 12($a0)
	addu	$s2, $s2, $t1
	addiu	$s1, $s1, -1
	bgtz	$s1, label0
	move	$a0, $s2
	li	$v0, 1
	syscall
	li	$v0, 11
	li	$a0, 10
	syscall
_dispatch_abort:
	li	$v0, 10
	syscall

Object.copy:
	lw	$t0, 4($a0)
	sll	$t0, $t0, 2
	move	$t1, $gp
	addu	$gp, $gp, $t0
	bgeu	$gp, $s7, _dispatch_abort
	move	$t2, $t1
_copy_loop:
	lw	$t3, 0($a0)
	sw	$t3, 0($t2)
	addiu	$a0, $a0, 4
	addiu	$t2, $t2, 4
	bne	$t2, $gp, _copy_loop
	move	$a0, $t1
	jr	$ra

Const.eval:
	addiu	$sp, $sp, -12
	sw	$fp, 12($sp)
	sw	$s0, 8($sp)
	sw	$ra, 4($sp)
	addiu	$fp, $sp, 4
	move	$s0, $a0
	lw	$a0, 12($s0)
	lw	$fp, 12($sp)
	lw	$s0, 8($sp)
	lw	$ra, 4($sp)
	addiu	$sp, $sp, 16
	jr	$ra

Var.eval:
	addiu	$sp, $sp, -12
	sw	$fp, 12($sp)
	sw	$s0, 8($sp)
	sw	$ra, 4($sp)
	addiu	$fp, $sp, 4
	move	$s0, $a0
	lw	$a0, 12($fp)
	lw	$fp, 12($sp)
	lw	$s0, 8($sp)
	lw	$ra, 4($sp)
	addiu	$sp, $sp, 16
	jr	$ra

Plus.eval:
	addiu	$sp, $sp, -12
	sw	$fp, 12($sp)
	sw	$s0, 8($sp)
	sw	$ra, 4($sp)
	addiu	$fp, $sp, 4
	move	$s0, $a0
	lw	$a0, 12($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 12($s0)
	bne	$a0, $zero, label1
	jal	_dispatch_abort
label1:
	lw	$t1, 8($a0)
	lw	$t1, 0($t1)
	jalr	$t1
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 12($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 16($s0)
	bne	$a0, $zero, label2
	jal	_dispatch_abort
label2:
	lw	$t1, 8($a0)
	lw	$t1, 0($t1)
	jalr	$t1
	jal	Object.copy
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	lw	$t1, 12($t1)
	lw	$t2, 12($a0)
	addu	$t1, $t1, $t2
	sw	$t1, 12($a0)
	lw	$fp, 12($sp)
	lw	$s0, 8($sp)
	lw	$ra, 4($sp)
	addiu	$sp, $sp, 16
	jr	$ra

Times.eval:
	addiu	$sp, $sp, -12
	sw	$fp, 12($sp)
	sw	$s0, 8($sp)
	sw	$ra, 4($sp)
	addiu	$fp, $sp, 4
	move	$s0, $a0
	lw	$a0, 12($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 12($s0)
	bne	$a0, $zero, label3
	jal	_dispatch_abort
label3:
	lw	$t1, 8($a0)
	lw	$t1, 0($t1)
	jalr	$t1
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 12($fp)
	sw	$a0, 0($sp)
	addiu	$sp, $sp, -4
	lw	$a0, 16($s0)
	bne	$a0, $zero, label4
	jal	_dispatch_abort
label4:
	lw	$t1, 8($a0)
	lw	$t1, 0($t1)
	jalr	$t1
	jal	Object.copy
	lw	$t1, 4($sp)
	addiu	$sp, $sp, 4
	lw	$t1, 12($t1)
	lw	$t2, 12($a0)
	mul	$t1, $t1, $t2
	sw	$t1, 12($a0)
	lw	$fp, 12($sp)
	lw	$s0, 8($sp)
	lw	$ra, 4($sp)
	addiu	$sp, $sp, 16
	jr	$ra
