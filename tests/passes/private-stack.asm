## An ordinary frame costs no memory and no checks but one of its extent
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
# check: stack private
# check: main(all) -> ($v0, $a0)
# check: check frame from -16 to 0
# not: $(=load|store|checked|guard|expect)

## A register restored from the wrong slot counts as changed
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $s1, 8($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(all) -> ($s0)

## A return through a copy of $ra is proved
main:   move    $t0, $ra
        jr      $t0
# check: main(
# not: $(=expect|switch)
# check: return

## A return whose saved address was overwritten is checked
#: leaves = "wild_jump"
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $a0, 12($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: main(
# check: expect $ra == link

## Stack arguments are parameters, and a callee may pop them
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addiu   $sp, $sp, -4
        sw      $a0, ($sp)
        jal     f
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      lw      $v0, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
# check: stack private
# check: main(all) -> ($v0)
# check: call function#, slot# as $(argument=slot\d+)
# check: f(... $(argument)) -> ($v0, $sp)
# nextln: $(argument) is 0(frame)
# check: $sp = add frame, 4

## A frame pointer is followed
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $fp, 4($sp)
        move    $fp, $sp
        sw      $a0, ($fp)
        blez    $a0, skip
        addiu   $a0, $a0, -1
        jal     main
skip:   lw      $v0, ($fp)
        move    $a0, $v0
        move    $sp, $fp
        lw      $fp, 4($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack private
# check: main(all) -> ($v0)

## A function that only exits never returns, and nor does its caller
main:   jal     f
        jr      $ra
f:      li      $v0, 10
        syscall
# check: host(
# check: which never returns
# check: main(
# check: which never returns
# check: syscall exit
# nextln: exited

## A double is two slots, and its alignment is checked
main:   addiu   $sp, $sp, -12
        mtc1    $a0, $f1
        sdc1    $f0, ($sp)
        lw      $v0, 4($sp)
        addiu   $sp, $sp, 12
        jr      $ra
# check: stack private
# check: else alignment
# nextln: slot# = lowword $d0
# nextln: $(high=slot\d+) = highword $d0
# check: $v0 = $(high)

## A frame that does not fit in the stack fails its check
#: map = "SmallStack"
#: leaves = "stack_depth"
main:   addiu   $sp, $sp, -32000
        sw      $ra, ($sp)
        jal     main
        lw      $ra, ($sp)
        addiu   $sp, $sp, 32000
        jr      $ra
# check: check frame from -32000 to 0

## A pointer of unknown origin is guessed not to lead into the stack, even when it does
#: call = [3, 5, 0x7fffeff4]
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $a0, ($a2)
        lw      $v0, 8($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack private
# check: store word 0($a2)
# not: load

## Not once that guess has been wrong
#: caution = { shared_stack = true }
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when the stack is observed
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
# check: stack shared

## When only the callers' frames are observed, the function's own can be private
#: observed_stack = "Callers"
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack private

## Not if it writes to those frames
#: observed_stack = "Callers"
main:   sw      $a0, ($sp)
        jr      $ra
# check: stack shared

## Not when the frame is indexed
#: call = [8]
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addu    $t0, $sp, $a0
        lw      $v0, ($t0)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when $sp is rounded
main:   move    $t0, $sp
        li      $t1, -16
        and     $sp, $sp, $t1
        move    $sp, $t0
        jr      $ra
# check: stack shared

## Not when a pointer to the frame is stored
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $sp, ($a2)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when part of a slot is written
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sb      $a0, 1($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when part of a slot is read
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $a0, ($sp)
        lbu     $v0, ($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when a slot is not aligned
#: leaves = "alignment"
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $a0, 2($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when a syscall is given a pointer to the frame
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        move    $a0, $sp
        li      $v0, 4
        syscall
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when a slot is read before it is written
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        lw      $v0, ($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: stack shared

## Not when a slot below $sp is read after a call
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $a0, -4($sp)
        jal     f
        lw      $v0, -4($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      sw      $a1, -4($sp)
        jr      $ra
# check: stack shared

## Not when $sp differs between two ways to a block
main:   blez    $a0, out
        addiu   $sp, $sp, -4
out:    sw      $a0, ($sp)
        jr      $ra
# check: stack shared

## Not when a call is made from above the frame
main:   move    $s0, $ra
        addiu   $sp, $sp, 8
        jal     f
        addiu   $sp, $sp, -8
        jr      $s0
f:      sw      $a0, -4($sp)
        jr      $ra
# check: stack shared

## Not when a double's halves lie the other way round
#: map = "BigEndian"
main:   addiu   $sp, $sp, -12
        mtc1    $a0, $f1
        sdc1    $f0, ($sp)
        lw      $v0, ($sp)
        addiu   $sp, $sp, 12
        jr      $ra
# check: stack shared
