# Bit tricks: n times, takes the CRC-32 of 64 bytes a bit at a time, counts its ones, mirrors
# it, and stores the result back among the bytes.

.data
packet: .word 0:16

.text
.globl main
main:
    li $v0, 5
    syscall
    move $s0, $v0
    li $s1, 0
next:
    la $a0, packet
    li $a1, 64
    jal crc32
    move $s2, $v0
    move $a0, $s2
    jal ones
    addu $s1, $s1, $v0
    move $a0, $s2
    jal mirror
    andi $t0, $s0, 15
    sll $t0, $t0, 2
    sw $v0, packet($t0)
    addiu $s0, $s0, -1
    bnez $s0, next
    move $a0, $s1
    li $v0, 1
    syscall
    li $v0, 11
    li $a0, 10
    syscall
    move $a0, $s2
    li $v0, 1
    syscall
    li $v0, 11
    li $a0, 10
    syscall
    li $v0, 10
    syscall

crc32:
    li $v0, -1
    lui $t9, 0xEDB8
    ori $t9, $t9, 0x8320
    addu $a1, $a0, $a1
crc_byte:
    lbu $t0, 0($a0)
    xor $v0, $v0, $t0
    li $t1, 8
crc_bit:
    andi $t2, $v0, 1
    srl $v0, $v0, 1
    beqz $t2, crc_skip
    xor $v0, $v0, $t9
crc_skip:
    addiu $t1, $t1, -1
    bnez $t1, crc_bit
    addiu $a0, $a0, 1
    bne $a0, $a1, crc_byte
    nor $v0, $v0, $zero
    jr $ra

ones:
    li $v0, 0
ones_loop:
    beqz $a0, ones_end
    addiu $t0, $a0, -1
    and $a0, $a0, $t0
    addiu $v0, $v0, 1
    b ones_loop
ones_end:
    jr $ra

mirror:
    li $v0, 0
    li $t0, 0
mirror_loop:
    srlv $t1, $a0, $t0
    andi $t1, $t1, 1
    sll $v0, $v0, 1
    or $v0, $v0, $t1
    addiu $t0, $t0, 1
    slti $t2, $t0, 32
    bnez $t2, mirror_loop
    jr $ra
