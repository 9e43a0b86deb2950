## A call with nothing after it but the epilogue is a jump
#: skip = "inline"
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addu    $v0, $v0, $a0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# not: call

## Each turn checks its frame again, so endless recursion runs out of stack
#: skip = "inline"
#: map = "SmallStack"
#: leaves = "stack_depth"
main:   addiu   $sp, $sp, -4000
        sw      $ra, ($sp)
        beqz    $a0, out
        jal     main
out:    lw      $ra, ($sp)
        addiu   $sp, $sp, 4000
        jr      $ra
# check: main(
# check: jump $(top=block\d+)
# check: $(top):
# check: check frame from -4000
# check: jump $(top)

## The steps of the epilogue are still counted
#: skip = "inline"
#: ignores_steps = false
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addu    $v0, $v0, $a0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# not: call
# check: cost 6

## Arguments on the stack can change places
#: skip = "inline"
#: call = [3, 0, 0, 0, 10, 20]
main:   lw      $v0, ($sp)
        lw      $t0, 4($sp)
        blez    $a0, out
        addiu   $sp, $sp, -12
        sw      $ra, 8($sp)
        sw      $t0, ($sp)
        sw      $v0, 4($sp)
        addiu   $a0, $a0, -1
        jal     main
        lw      $ra, 8($sp)
        addiu   $sp, $sp, 12
out:    jr      $ra
# check: main(
# not: call

## Not a call whose result is worked on
#: skip = "inline"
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
# check: call function#

## Not one whose result is replaced
#: skip = "inline"
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        move    $s0, $a0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
out:    move    $v0, $s0
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# check: call function#

## Not one with a store after it
#: skip = "inline"
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     main
        sw      $zero, ($a2)
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# check: call function#

## Not when steps are counted and the program may end before the epilogue runs
#: skip = "inline"
#: ignores_steps = false
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        bltz    $a0, out
        beqz    $a0, stop
        addiu   $a0, $a0, -1
        jal     main
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
stop:   li      $v0, 10
        syscall
# check: main(
# check: call function#

## Tail calls between two functions close into one loop, with one copy of each
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        li      $v0, 1
        blez    $a0, out
        jal     f
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addiu   $a0, $a0, -1
        jal     main
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# not: call
# check: add $a0.#, -1
# not: $(=call|f\(|, -1\b)

## Not if one of them works on the result
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        li      $v0, 1
        blez    $a0, out
        jal     f
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addiu   $a0, $a0, -1
        jal     main
        addu    $v0, $v0, $v0
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# check: call function#
