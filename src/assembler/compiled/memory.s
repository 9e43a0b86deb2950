# The functions of the C library that a compiler calls unasked: to copy, clear or compare a
# struct or an array, or in place of a loop that it recognises.

        .weak   memmove
memmove:
        subu    $t0, $a0, $a1
        bgeu    $t0, $a2, $forwards     # the copy does not overwrite what it has yet to read
        move    $v0, $a0
        addu    $a0, $a0, $a2
        addu    $a1, $a1, $a2
1:      addiu   $a1, $a1, -1
        lbu     $t0, 0($a1)
        addiu   $a0, $a0, -1
        sb      $t0, 0($a0)
        bne     $a0, $v0, 1b
        jr      $ra

        .weak   memcpy
memcpy:
$forwards:
        move    $v0, $a0
        addu    $t1, $a0, $a2           # the end
        or      $t0, $a0, $a1
        andi    $t0, $t0, 3
        bnez    $t0, 2f
        ins     $a2, $zero, 0, 2
        beqz    $a2, 2f
        addu    $t2, $a0, $a2           # the end of the whole words
1:      lw      $t0, 0($a1)
        sw      $t0, 0($a0)
        addiu   $a1, $a1, 4
        addiu   $a0, $a0, 4
        bne     $a0, $t2, 1b
2:      beq     $a0, $t1, 4f
3:      lbu     $t0, 0($a1)
        sb      $t0, 0($a0)
        addiu   $a1, $a1, 1
        addiu   $a0, $a0, 1
        bne     $a0, $t1, 3b
4:      jr      $ra

        .weak   memset
memset:
        move    $v0, $a0
        addu    $t1, $a0, $a2           # the end
        andi    $t0, $a0, 3
        bnez    $t0, 2f
        ins     $a2, $zero, 0, 2
        beqz    $a2, 2f
        addu    $t2, $a0, $a2           # the end of the whole words
        ins     $a1, $a1, 8, 8
        ins     $a1, $a1, 16, 16
1:      sw      $a1, 0($a0)
        addiu   $a0, $a0, 4
        bne     $a0, $t2, 1b
2:      beq     $a0, $t1, 4f
3:      sb      $a1, 0($a0)
        addiu   $a0, $a0, 1
        bne     $a0, $t1, 3b
4:      jr      $ra

        .weak   memcmp
        .weak   bcmp
memcmp:
bcmp:
        li      $v0, 0
        addu    $t2, $a0, $a2
1:      beq     $a0, $t2, 2f
        lbu     $t0, 0($a0)
        lbu     $t1, 0($a1)
        addiu   $a0, $a0, 1
        addiu   $a1, $a1, 1
        subu    $v0, $t0, $t1
        beqz    $v0, 1b
2:      jr      $ra

        .weak   strlen
strlen:
        addiu   $v0, $a0, -1
1:      addiu   $v0, $v0, 1
        lbu     $t0, 0($v0)
        bnez    $t0, 1b
        subu    $v0, $v0, $a0
        jr      $ra
