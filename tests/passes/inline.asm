## A small callee is copied to each call, with variables of its own
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        jal     f
        jal     f
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      addu    $v0, $v0, $a0
        jr      $ra
# check: $(a=\x24v0\.\d+) = add $(=\x24v0\.\d+), $a0.#
# check: = $(a)
# check: = add $v0.#, $a0.#
# not: $(=call|main|f\()

## What the callee restores is left as the caller had it
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        move    $s0, $a0
        jal     f
        addu    $v0, $v0, $s0
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addiu   $s0, $a1, 9
        move    $v0, $s0
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: $(own=\x24s0\.\d+) = $a0.#
# not: $(own) =
# check: add $v0.#, $(own)

## Recursion is unrolled, and the innermost call stays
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
# check: check frame from
# check: check frame.1 from
# check: call function# in scope

## A larger callee is left alone where it is seldom called
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     f
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      lw      $t0, ($a2)
        lw      $t1, 4($a2)
        lw      $t2, 8($a2)
        lw      $t3, 12($a2)
        add     $v0, $v0, $t0
        add     $v0, $v0, $t1
        add     $v0, $v0, $t2
        add     $v0, $v0, $t3
        add     $v0, $v0, $a1
        jr      $ra
# check: call function#
# check: call function#
# check: f(

## But it is copied into a loop
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     f
loop:   jal     f
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      lw      $t0, ($a2)
        lw      $t1, 4($a2)
        lw      $t2, 8($a2)
        lw      $t3, 12($a2)
        add     $v0, $v0, $t0
        add     $v0, $v0, $t1
        add     $v0, $v0, $t2
        add     $v0, $v0, $t3
        add     $v0, $v0, $a1
        jr      $ra
# check: call function#
# not: call function#
# check: f(

## An exit in a copy reports the copy's registers
#: observed_registers = ["s0"]
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        li      $s0, 9
        bltz    $a0, out
        li      $v0, 10
        syscall
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: $s0.$(scope=\d+) = 9
# check: syscall exit in scope $(scope)
