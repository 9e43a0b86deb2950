# Inlining would make copies of its own.
#: skip = "inline"

## The base case is tried before the call, even if it loads
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        lw      $t0, ($a2)
        move    $s0, $a0
        li      $v0, 0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
        addu    $v0, $v0, $s0
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# check: $t0 = load word
# check: $t0.1 = load word
# unordered: $v0 = $v0.1
# unordered: call function#

## Its steps are counted only if it is taken
#: ignores_steps = false
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        move    $s0, $a0
        li      $v0, 0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
        addu    $v0, $v0, $s0
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# check: $v0.1 = 0
# check: cost 10
# nextln: $v0 = $v0.1

## Not if it stores
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $a0, ($a2)
        move    $s0, $a0
        li      $v0, 0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
        addu    $v0, $v0, $s0
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# not: $v0.1

## Not if it prints
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        li      $v0, 1
        syscall
        move    $s0, $a0
        li      $v0, 0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
        addu    $v0, $v0, $s0
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# not: $v0.1

## Not if the stack is in memory, where saving a register is a store
#: observed_stack = "All"
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        move    $s0, $a0
        li      $v0, 0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
        addu    $v0, $v0, $s0
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# not: $v0.1

## Not for a call that is made once
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      li      $v0, 0
        blez    $a0, out
        sw      $a0, ($a2)
out:    jr      $ra
# not: $v0.1

## But for the same call in a loop
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
loop:   jal     f
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      li      $v0, 0
        blez    $a0, out
        sw      $a0, ($a2)
out:    jr      $ra
# check: $v0.1 = 0
