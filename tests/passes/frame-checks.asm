## One check covers a frame and those inlined into it
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        jal     f
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      addiu   $sp, $sp, -8
        sw      $a0, ($sp)
        lw      $v0, ($sp)
        addiu   $sp, $sp, 8
        jr      $ra
# check: check frame from -24 to 0
# not: check

## It covers what they reach above themselves too
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      lw      $v0, 12($sp)
        jr      $ra
# check: check frame from -4 to 8
# not: check

## A function without a frame has no check
main:   move    $v0, $a0
        jr      $ra
# not: check

## A frame at an unknown distance keeps its own check
#: call = [8]
main:   move    $s0, $ra
        subu    $sp, $sp, $a0
        jal     f
        addu    $sp, $sp, $a0
        jr      $s0
f:      sw      $a0, -12($sp)
        jr      $ra
# check: check frame.# from -12 to 0

## One that a tail call repeats is checked in each turn
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        addu    $v0, $v0, $a0
        blez    $a0, out
        addiu   $a0, $a0, -1
        jal     f
out:    lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: check frame from -4 to 0
# check: f(
# check: block1:
# nextln: frame = $sp
# nextln: check frame from -16 to 0
# check: jump block1
