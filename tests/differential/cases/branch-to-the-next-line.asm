# Both arms of this branch are one block, which must not be merged into its head twice.
        bltzal  $t0, f
f:      beq     $s0, $s1, next
next:   jr      $ra
