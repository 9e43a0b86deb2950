#: ignores_steps = false
#: skip = "inline"

## Blocks owe their steps, and the return pays for all
main:   blez    $a0, out
        bltz    $a1, out
        li      $v0, 1
out:    jr      $ra
# check: main(
# check: cost 0, owing 1
# check: cost 0, owing 2

## A loop pays once a turn, and so meets the limit
#: step_limit = 1000
#: leaves = "limit"
main:   bltz    $a0, out
        bltz    $a1, out
        bgtz    $a0, main
out:    jr      $ra
# check: main(
# check: cost 0, owing 1
# check: cost 0, owing 2
# check: cost 3

## Nothing is owed at a call
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        bltz    $a0, out
        jal     f
out:    lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      jr      $ra
# check: main(
# check: cost 0, owing 3
# check: cost 4
# not: owing
# check: call function#

## An exit reports what is owed
main:   blez    $a0, out
        li      $v0, 10
        syscall
out:    jr      $ra
# check: cost 0, owing 3
# check: syscall exit

## Code that does not count is left alone
#: ignores_steps = true
main:   blez    $a0, out
        li      $v0, 1
out:    jr      $ra
# not: owing
