# sum(array, n): adds up n words, and keeps $s0 as the convention asks.
sum:    addi    $sp, $sp, -4
        sw      $s0, ($sp)
        li      $s0, 0
next:   blez    $a1, done
        lw      $t0, ($a0)
        addu    $s0, $s0, $t0
        addi    $a0, $a0, 4
        addi    $a1, $a1, -1
        j       next
done:   move    $v0, $s0
        lw      $s0, ($sp)
        addi    $sp, $sp, 4
        jr      $ra
