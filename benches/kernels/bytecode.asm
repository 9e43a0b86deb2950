# A jump table: an interpreter for a small stack language, running a loop of n turns.
# Each instruction is two bytes, an operation and an operand.

        .data
table:  .word op_halt, op_push, op_load, op_store, op_add, op_sub
        .word op_mul, op_xor, op_and, op_shr, op_jz, op_jump
vars:   .word 0, 1, 0                   # n, x, sum
stack:  .space 64
code:   .byte 2, 0, 10, 54                              #  0: while n != 0
        .byte 2, 1, 1, 69, 6, 0, 1, 7, 4, 0, 3, 1       #  4:   x = x * 69 + 7
        .byte 2, 0, 1, 3, 8, 0, 10, 36                  # 16:   if n & 3
        .byte 2, 2, 2, 1, 9, 9, 7, 0, 3, 2, 11, 44      # 24:     sum ^= x >> 9
        .byte 2, 2, 2, 1, 4, 0, 3, 2                    # 36:   else sum += x
        .byte 2, 0, 1, 1, 5, 0, 3, 0, 11, 0             # 44:   n -= 1
        .byte 0, 0                                      # 54: halt

        .text
        .globl main
main:   li      $v0, 5
        syscall
        sw      $v0, vars
        la      $s0, code
        move    $s1, $s0                # the next instruction
        la      $s2, stack              # the top of the stack
        la      $s3, vars

fetch:  lbu     $t0, 0($s1)
        lbu     $t1, 1($s1)
        addiu   $s1, $s1, 2
        sltiu   $t2, $t0, 12
        beqz    $t2, op_halt
        sll     $t0, $t0, 2
        lw      $t0, table($t0)
        jr      $t0

op_push:
        addiu   $s2, $s2, 4
        sw      $t1, 0($s2)
        j       fetch
op_load:
        sll     $t1, $t1, 2
        addu    $t1, $t1, $s3
        lw      $t2, 0($t1)
        addiu   $s2, $s2, 4
        sw      $t2, 0($s2)
        j       fetch
op_store:
        sll     $t1, $t1, 2
        addu    $t1, $t1, $s3
        lw      $t2, 0($s2)
        addiu   $s2, $s2, -4
        sw      $t2, 0($t1)
        j       fetch
op_add: lw      $t2, -4($s2)
        lw      $t3, 0($s2)
        addu    $t2, $t2, $t3
        j       result
op_sub: lw      $t2, -4($s2)
        lw      $t3, 0($s2)
        subu    $t2, $t2, $t3
        j       result
op_mul: lw      $t2, -4($s2)
        lw      $t3, 0($s2)
        mul     $t2, $t2, $t3
        j       result
op_xor: lw      $t2, -4($s2)
        lw      $t3, 0($s2)
        xor     $t2, $t2, $t3
        j       result
op_and: lw      $t2, -4($s2)
        lw      $t3, 0($s2)
        and     $t2, $t2, $t3
result: addiu   $s2, $s2, -4
        sw      $t2, 0($s2)
        j       fetch
op_shr: lw      $t2, 0($s2)
        srlv    $t2, $t2, $t1
        sw      $t2, 0($s2)
        j       fetch
op_jz:  lw      $t2, 0($s2)
        addiu   $s2, $s2, -4
        bnez    $t2, fetch
op_jump:
        addu    $s1, $s0, $t1
        j       fetch

op_halt:
        lw      $a0, 8($s3)
        li      $v0, 1
        syscall
        li      $a0, 10
        li      $v0, 11
        syscall
        li      $v0, 10
        syscall
