## A constant argument decides the callee's branch
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        li      $a0, 0
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      li      $v0, 1
        beqz    $a0, out
        lw      $v0, ($a2)
out:    jr      $ra
# not: $(=if|load)

## Arithmetic on it is folded, and a trap that cannot fire goes
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        li      $a0, 6
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      teq     $a0, $zero
        addi    $v0, $a0, 36
        jr      $ra
# not: $(=guard|checked)
# check: $v0.# = 42

## A sum that overflows is not folded
#: leaves = "overflow"
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        li      $a0, 0x7fffffff
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      addi    $v0, $a0, 1
        jr      $ra
# check: checked add 0x7fffffff, 1

## A variable with two values is not a constant
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        li      $t0, 1
        blez    $a0, call
        li      $t0, 2
call:   jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      addiu   $v0, $t0, 40
        jr      $ra
# check: add $t0.#, 40

## Nor is one that a loop changes
main:   li      $v0, 0
loop:   addiu   $v0, $v0, 2
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        jr      $ra
# check: add $v0.#, 2

## Nor one that a syscall writes
#: input = "8\n"
main:   li      $v0, 5
        syscall
        addiu   $v0, $v0, 1
        jr      $ra
# check: add $v0.#, 1

## Nor one that a call gives back
#: skip = "inline"
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        li      $v0, 5
        jal     f
        addiu   $v0, $v0, 1
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      move    $v0, $a0
        jr      $ra
# check: $v0 = add $v0, 1
