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
