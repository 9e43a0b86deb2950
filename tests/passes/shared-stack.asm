#: observed_stack = "All"

## Stores stay, but nothing is reloaded after a callee that keeps to its own frame
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        jal     f
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      sw      $a0, -4($sp)
        jr      $ra
# check: main(
# check: check frame from -16 to 0
# check: store word -4(frame), $ra
# check: store word -8(frame), $s0
# not: $(=load|expect)
# check: f(

## Slots are reloaded after a callee that stores through a pointer
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        jal     f
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      sw      $a0, ($a2)
        jr      $ra
# check: $s0 = load word -8(frame)
# check: $ra = load word -4(frame)
# check: expect $ra == link

## And after one that stores in its caller's frame
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        jal     f
        lw      $v0, 8($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
f:      sw      $a0, 8($sp)
        jr      $ra
# check: $v0 = load word -8(frame)

## A slot below $sp is reloaded after any call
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
# check: $v0 = load word -20(frame)
# not: load

## A store to part of a slot spoils that slot alone
main:   addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $a0, 4($sp)
        sb      $a1, 7($sp)
        lw      $v0, 4($sp)
        lw      $s0, 8($sp)
        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
# check: $v0 = load word -12(frame)
# not: load

## A syscall that writes memory spoils every slot
#: input = "ab\n"
main:   sw      $a0, -4($sp)
        addiu   $a0, $sp, -4
        li      $a1, 4
        li      $v0, 8
        syscall
        lw      $v0, -4($sp)
        jr      $ra
# check: syscall read_string
# check: $v0 = load word -4(frame)

## A slot that is spoilt on one way to a block is reloaded there
#: call = [3, 5, 0x7fffeff8]
main:   sw      $a0, -4($sp)
        blez    $a0, out
        sw      $a1, ($a2)
out:    lw      $v0, -4($sp)
        jr      $ra
# check: $v0 = load word -4(frame)

## A second load of a slot goes
main:   lw      $t0, -4($sp)
        lw      $v0, -4($sp)
        jr      $ra
# check: $t0 = load word -4(frame)
# not: load
# check: $v0 = slot#

## A saved $fp is guessed to be intact, and that is checked
#: call = [3, 5, 0x7fffeff8]
#: leaves = "frame_pointer"
main:   sw      $fp, -4($sp)
        sw      $a0, ($a2)
        lw      $fp, -4($sp)
        jr      $ra
# check: $(found=tmp\d+) = load word -4(frame)
# nextln: expect $(found) == $(saved=slot\d+), else frame_pointer
# nextln: $fp = $(saved)
