## A branch around a copy is a select
main:   move    $v0, $a0
        bge     $a0, $a1, out
        move    $v0, $a1
out:    jr      $ra
# not: brif
# check: select

## So is a choice between two cheap sides
main:   blez    $a0, else
        addu    $v0, $a0, $a1
        j       out
else:   subu    $v0, $a0, $a1
out:    jr      $ra
# not: brif
# check: select

## An overflow on the side not chosen does not trap
#: call = [0, 0x7fffffff]
main:   blez    $a0, out
        addi    $v0, $a1, 1
out:    jr      $ra
# check: select

## One on the chosen side does
#: call = [1, 0x7fffffff]
#: leaves = "overflow"
main:   blez    $a0, out
        addi    $v0, $a1, 1
out:    jr      $ra
# check: select
# check: cold
# nextln: trapz

## Only the chosen side's steps are counted
#: ignores_steps = false
#: skip = "charges"
main:   bgtz    $a0, out
        addiu   $v0, $a1, 1
out:    jr      $ra
# not: brif
# check: $(steps=v\d+) = select
# nextln: uadd_overflow_trap... $(steps),

## Not around a load, which may fault
#: call = [0, 0, 0]
main:   beqz    $a2, out
        lbu     $v0, ($a2)
out:    jr      $ra
# check: brif
# not: select

## Not around a store
main:   bgtz    $a0, out
        sb      $a0, ($a2)
out:    jr      $ra
# check: brif

## Not around a division
#: call = [3, 0]
main:   beqz    $a1, out
        divu    $a0, $a1
        mflo    $v0
out:    jr      $ra
# check: brif
# not: select

## Not around a trap
main:   bgtz    $a0, out
        tne     $a0, $a1
out:    jr      $ra
# check: brif

## Not around much work
main:   blez    $a0, out
        addu    $v0, $a0, $a1
        xor     $v0, $v0, $a2
        subu    $v0, $v0, $a3
out:    jr      $ra
# check: brif
# not: select

## Not when many values differ
#: observed_registers = ["t0", "t1", "t2"]
main:   blez    $a0, out
        move    $t0, $a0
        move    $t1, $a1
        move    $t2, $a2
out:    jr      $ra
# check: brif
# not: select

## Not between floats
#: observed_registers = ["f2"]
main:   blez    $a0, out
        mov.s   $f2, $f4
out:    jr      $ra
# check: brif
# not: select
