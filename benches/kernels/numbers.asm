# Multiply and divide, through HI and LO and as pseudo-instructions: for each number up to n,
# a modular power, a greatest common divisor and a digit sum.

.text
.globl main
main:
  li $v0, 5
  syscall
  add $s0, $v0, $zero     # n
  addi $s1, $zero, 1      # i
  add $s2, $zero, $zero   # checksum
next:
  slt $t0, $s0, $s1
  bne $t0, $zero, finish

  li $t0, 40000
  div $s1, $t0
  mfhi $t1
  addi $a2, $t1, 2        # the modulus: its square fits in a word
  add $a0, $s1, $zero
  add $a1, $s1, $zero
  jal power
  addu $s2, $s2, $v0

  add $a0, $s1, $zero
  add $a1, $v0, $zero
  jal gcd
  addu $s2, $s2, $v0

  add $a0, $s1, $zero
  jal digit_sum
  addu $s2, $s2, $v0

  addi $s1, $s1, 1
  j next
finish:
  add $a0, $s2, $zero
  addi $v0, $zero, 1
  syscall
  addi $a0, $zero, 10
  addi $v0, $zero, 11
  syscall
  addi $v0, $zero, 10
  syscall

# power(base, exponent, modulus)
power:
  addi $v0, $zero, 1
  rem $a0, $a0, $a2
power_loop:
  beq $a1, $zero, power_end
  rem $t0, $a1, 2
  beq $t0, $zero, power_square
  mult $v0, $a0
  mflo $v0
  div $v0, $a2
  mfhi $v0
power_square:
  mul $a0, $a0, $a0
  rem $a0, $a0, $a2
  div $a1, $a1, 2
  j power_loop
power_end:
  jr $ra

# gcd(a, b)
gcd:
  beq $a1, $zero, gcd_end
  div $a0, $a1
  add $a0, $a1, $zero
  mfhi $a1
  j gcd
gcd_end:
  add $v0, $a0, $zero
  jr $ra

# digit_sum(n)
digit_sum:
  add $v0, $zero, $zero
  addi $t0, $zero, 10
digit_loop:
  div $a0, $t0
  mfhi $t1
  mflo $a0
  add $v0, $v0, $t1
  bne $a0, $zero, digit_loop
  jr $ra
