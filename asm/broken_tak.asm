# A tak with a bug, which docs/debugging.md tracks down. tak(6, 4, 2) should be 3.

tak:    blt     $a1, $a0, recurse
        move    $v0, $a2
        jr      $ra

recurse:
        addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $a0, 8($sp)
        sw      $a1, 4($sp)
        sw      $a2, 0($sp)

        addi    $a0, $a0, -1
        jal     tak
        move    $s0, $v0                # tak(x - 1, y, z)

        lw      $a0, 4($sp)
        lw      $a1, 0($sp)
        lw      $a2, 8($sp)
        addi    $a0, $a0, -1
        jal     tak
        move    $s1, $v0                # tak(y - 1, z, x)

        lw      $a0, 0($sp)
        lw      $a1, 8($sp)
        lw      $a2, 4($sp)
        addi    $a0, $a0, -1
        jal     tak                     # tak(z - 1, x, y)

        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $v0
        jal     tak

        lw      $ra, 12($sp)
        addi    $sp, $sp, 16
        jr      $ra
