# What a MiniJava compiler emits, with method tables and null and bounds checks: n keys go
# into three open-addressed hash sets, whose classes differ in `hash` and `next`.
# A set is its method table, its array and its capacity; an array starts with its length.

.data
vmt_Modular:
  .word Set.add
  .word Modular.hash
  .word Set.next
vmt_Golden:
  .word Set.add
  .word Golden.hash
  .word Set.next
vmt_Folding:
  .word Set.add
  .word Folding.hash
  .word Folding.next
_str0: .asciiz "null pointer\n"
_str1: .asciiz "array index out of bounds\n"

.text
.globl main
main:
  li $v0 5
  syscall
  move $s0 $v0
  la $a0 vmt_Modular
  jal Set.new
  move $s1 $v0
  la $a0 vmt_Golden
  jal Set.new
  move $s2 $v0
  la $a0 vmt_Folding
  jal Set.new
  move $s3 $v0
  li $s4 1
  li $s5 0
while1_top:
  slt $t0 $zero $s0
  beqz $t0 while1_end
  mul $s4 $s4 214013
  addu $s4 $s4 2531011
  srl $t0 $s4 21
  mul $t0 $t0 $t0
  addu $s6 $t0 1
  beqz $s1 _null
  lw $t0 0($s1)
  lw $t0 0($t0)
  move $a0 $s1
  move $a1 $s6
  jalr $t0
  addu $s5 $s5 $v0
  beqz $s2 _null
  lw $t0 0($s2)
  lw $t0 0($t0)
  move $a0 $s2
  move $a1 $s6
  jalr $t0
  addu $s5 $s5 $v0
  beqz $s3 _null
  lw $t0 0($s3)
  lw $t0 0($t0)
  move $a0 $s3
  move $a1 $s6
  jalr $t0
  addu $s5 $s5 $v0
  subu $s0 $s0 1
  j while1_top
while1_end:
  move $a0 $s5
  li $v0 1
  syscall
  li $a0 10
  li $v0 11
  syscall
  li $v0 10
  syscall

Set.new:
  move $t0 $a0
  li $a0 16376
  li $v0 9
  syscall
  move $t1 $v0
  li $t9 4093
  sw $t9 0($t1)
  li $a0 12
  li $v0 9
  syscall
  sw $t0 0($v0)
  sw $t1 4($v0)
  sw $t9 8($v0)
  jr $ra

Set.add:
  sw $fp -8($sp)
  move $fp $sp
  subu $sp $sp 20
  sw $ra -4($fp)
  sw $s0 0($sp)
  sw $s1 4($sp)
  sw $s2 8($sp)
  move $s0 $a0
  move $s1 $a1
  lw $t0 0($s0)
  lw $t0 4($t0)
  move $a0 $s0
  move $a1 $s1
  jalr $t0
  move $t1 $v0
  li $s2 0
while2_top:
  lw $t0 4($s0)
  bnez $t0 null1
  j _null
null1:
  lw $t2 0($t0)
  sltu $t2 $t1 $t2
  bnez $t2 bounds1
  la $a0 _str1
  j _error
bounds1:
  mul $t2 $t1 4
  addu $t2 $t2 $t0
  lw $t3 4($t2)
  beq $t3 $s1 while2_end
  bnez $t3 if1_else
  sw $s1 4($t2)
  j while2_end
if1_else:
  addu $s2 $s2 1
  lw $t0 0($s0)
  lw $t0 8($t0)
  move $a0 $s0
  move $a1 $t1
  move $a2 $s2
  jalr $t0
  move $t1 $v0
  j while2_top
while2_end:
  move $v0 $s2
  lw $s0 0($sp)
  lw $s1 4($sp)
  lw $s2 8($sp)
  lw $ra -4($fp)
  lw $fp -8($fp)
  addu $sp $sp 20
  jr $ra

Set.next:
  sw $fp -8($sp)
  move $fp $sp
  subu $sp $sp 8
  sw $ra -4($fp)
  addu $t0 $a1 1
  lw $t1 8($a0)
  remu $t0 $t0 $t1
  move $v0 $t0
  lw $ra -4($fp)
  lw $fp -8($fp)
  addu $sp $sp 8
  jr $ra

Modular.hash:
  sw $fp -8($sp)
  move $fp $sp
  subu $sp $sp 8
  sw $ra -4($fp)
  move $t0 $a1
  lw $t1 8($a0)
  remu $t0 $t0 $t1
  move $v0 $t0
  lw $ra -4($fp)
  lw $fp -8($fp)
  addu $sp $sp 8
  jr $ra

Golden.hash:
  sw $fp -8($sp)
  move $fp $sp
  subu $sp $sp 8
  sw $ra -4($fp)
  mul $t0 $a1 1640531527
  srl $t0 $t0 12
  lw $t1 8($a0)
  remu $t0 $t0 $t1
  move $v0 $t0
  lw $ra -4($fp)
  lw $fp -8($fp)
  addu $sp $sp 8
  jr $ra

Folding.hash:
  sw $fp -8($sp)
  move $fp $sp
  subu $sp $sp 8
  sw $ra -4($fp)
  srl $t0 $a1 9
  xor $t0 $t0 $a1
  lw $t1 8($a0)
  remu $t0 $t0 $t1
  move $v0 $t0
  lw $ra -4($fp)
  lw $fp -8($fp)
  addu $sp $sp 8
  jr $ra

Folding.next:
  sw $fp -8($sp)
  move $fp $sp
  subu $sp $sp 8
  sw $ra -4($fp)
  addu $t0 $a1 $a2
  lw $t1 8($a0)
  remu $t0 $t0 $t1
  move $v0 $t0
  lw $ra -4($fp)
  lw $fp -8($fp)
  addu $sp $sp 8
  jr $ra

_null:
  la $a0 _str0
_error:
  li $v0 4
  syscall
  li $v0 10
  syscall
