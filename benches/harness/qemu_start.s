# Starts a compiled C program under QEMU with no C library: calls main, and exits with its result.

        .text
        .globl  __start
__start:
        addiu   $sp, $sp, -16
        lui     $t9, %hi(main)          # Position-independent code finds $gp from $t9.
        addiu   $t9, $t9, %lo(main)
        jalr    $t9
        move    $a0, $v0
        li      $v0, 4001
        syscall
