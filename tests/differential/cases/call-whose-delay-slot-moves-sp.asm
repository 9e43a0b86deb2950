# The call is in progress until $sp is above its value at the `jal`, which is before the delay slot.
#: delay_slots = true
        jal     f
        addiu   $sp, $sp, -8
        nop
f:      addiu   $sp, $sp, 8
        li      $ra, 0
        jr      $ra
        nop
