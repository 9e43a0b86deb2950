## A function is passed what it reads and gives back what is read, and saving registers goes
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
# check: main($a0, $sp) -> ($v0)
# not: slot# = $s0

## Unread results go, but what can fault stays
main:   mult    $a1, $a2
        add     $t0, $a0, $a0
        lw      $t1, ($a3)
        jr      $ra
# check: main($a0, $a3) -> ()
# not: $(=\x24(hi|lo)) =
# check: $t0 = checked add $a0, $a0
# nextln: $t1 = load word 0($a3)

## A register that is observed is live at the end
#: observed_registers = ["t0"]
main:   move    $t0, $a0
        move    $t1, $a1
        jr      $ra
# check: main($a0) -> ($t0)
# not: $t1

## And at an exit in a callee
#: observed_registers = ["t0"]
main:   move    $t0, $a0
        jal     f
f:      li      $v0, 10
        syscall
# check: $t0 = $a0
# check: f($t0)

## A register that is written on only one way is also a parameter
main:   blez    $a0, out
        li      $v0, 1
out:    jr      $ra
# check: main($v0, $a0) -> ($v0)

## What a loop reads on its next turn is live
main:   move    $v0, $t1
        move    $t1, $t2
        move    $t2, $a1
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: main($a0, $a1, $t1, $t2) -> ($v0)
# check: $t2 = $a1

## A callee gives back what any of its callers reads
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     f
        move    $s0, $t0
        jal     f
        addu    $v0, $s0, $t1
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      addiu   $t0, $a0, 1
        addiu   $t1, $a0, 2
        addiu   $t2, $a0, 3
        jr      $ra
# check: f($a0) -> ($t0, $t1)
# not: $t2

## A syscall reads its arguments
main:   addiu   $a0, $a1, 1
        li      $v0, 1
        syscall
        jr      $ra
# check: $a0 = add $a1, 1

## Unless all that it does is print, and nobody looks
#: ignores_output = true
main:   addiu   $a0, $a1, 1
        li      $v0, 1
        syscall
        jr      $ra
# not: $a0 =
