# Strings in buffers: n times, run-length encodes a line of pixels as text such as "12a3c", decodes
# it, compares the result with the line, and repaints a stretch. Prints every 4096th encoding.

.data
line:     .space 401
packed:   .space 804
unpacked: .space 401
bad:      .asciiz "Mismatch!\n"
summary:  .asciiz "Characters written: "

.text
.globl main
main:
  li $v0, 5
  syscall
  move $s0, $v0           # rounds left
  li $s1, 0               # characters written
  li $s2, 1               # seed

  la $t0, line
  li $t1, 400
  li $t2, 'a'
blank:
  sb $t2, ($t0)
  addi $t0, $t0, 1
  addi $t1, $t1, -1
  bnez $t1, blank

while:
  blez $s0, endWhile
  mul $s2, $s2, 1103
  addi $s2, $s2, 12345
  andi $s2, $s2, 0xffff
  rem $t0, $s2, 389       # where
  srl $t1, $s2, 8
  rem $t1, $t1, 12        # how far
  srl $t2, $s2, 13
  addi $t2, $t2, 'a'      # which colour
paint:
  sb $t2, line($t0)
  addi $t0, $t0, 1
  addi $t1, $t1, -1
  bgez $t1, paint

  la $a0, line
  la $a1, packed
  jal encode
  add $s1, $s1, $v0
  la $a0, packed
  la $a1, unpacked
  jal decode
  la $a0, line
  la $a1, unpacked
  jal compare
  beqz $v0, same
  la $a0, bad
  li $v0, 4
  syscall
same:
  andi $t0, $s0, 4095
  bne $t0, 1, quiet
  la $a0, packed
  li $v0, 4
  syscall
  li $a0, 10
  li $v0, 11
  syscall
quiet:
  addi $s0, $s0, -1
  b while
endWhile:
  la $a0, summary
  li $v0, 4
  syscall
  move $a0, $s1
  li $v0, 1
  syscall
  li $a0, 10
  li $v0, 11
  syscall
  li $v0, 10
  syscall

# encode(from, to) returns the length of what it wrote.
encode:
  addi $sp, $sp, -20
  sw $ra, 0($sp)
  sw $s0, 4($sp)
  sw $s1, 8($sp)
  sw $s2, 12($sp)
  sw $s3, 16($sp)
  move $s0, $a0
  move $s1, $a1
  move $s2, $a1
encodeRun:
  lb $s3, 0($s0)
  beqz $s3, encodeEnd
  li $a0, 0
countRun:
  addi $a0, $a0, 1
  addi $s0, $s0, 1
  lb $t0, 0($s0)
  beq $t0, $s3, countRun
  move $a1, $s1
  jal writeNumber
  sb $s3, 0($v0)
  addi $s1, $v0, 1
  b encodeRun
encodeEnd:
  sb $zero, 0($s1)
  sub $v0, $s1, $s2
  lw $ra, 0($sp)
  lw $s0, 4($sp)
  lw $s1, 8($sp)
  lw $s2, 12($sp)
  lw $s3, 16($sp)
  addi $sp, $sp, 20
  jr $ra

# writeNumber(n, to) returns the address after the digits. It turns them round on the stack.
writeNumber:
  li $t0, 0
  li $t1, 10
pushDigit:
  div $a0, $t1
  mfhi $t2
  mflo $a0
  addi $sp, $sp, -4
  sw $t2, 0($sp)
  addi $t0, $t0, 1
  bgtz $a0, pushDigit
popDigit:
  lw $t2, 0($sp)
  addi $sp, $sp, 4
  addi $t2, $t2, 48
  sb $t2, 0($a1)
  addi $a1, $a1, 1
  addi $t0, $t0, -1
  bgtz $t0, popDigit
  move $v0, $a1
  jr $ra

# decode(from, to)
decode:
  li $t1, 0
decodeNext:
  lb $t0, 0($a0)
  addi $a0, $a0, 1
  beqz $t0, decodeEnd
  blt $t0, '0', expand
  bgt $t0, '9', expand
  mul $t1, $t1, 10
  addi $t0, $t0, -48
  add $t1, $t1, $t0
  b decodeNext
expand:
  beqz $t1, decodeNext
  sb $t0, 0($a1)
  addi $a1, $a1, 1
  addi $t1, $t1, -1
  b expand
decodeEnd:
  sb $zero, 0($a1)
  jr $ra

# compare(a, b), as strcmp.
compare:
  lb $t0, 0($a0)
  lb $t1, 0($a1)
  bne $t0, $t1, compareEnd
  beqz $t0, compareEnd
  addi $a0, $a0, 1
  addi $a1, $a1, 1
  b compare
compareEnd:
  sub $v0, $t0, $t1
  jr $ra
