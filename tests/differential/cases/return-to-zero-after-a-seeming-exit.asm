# The delay slot asks for an exit, but the callee makes that a print, so `main` goes on and returns to 0.
#: delay_slots = true
main:   move    $s7, $ra
        jal     f
        li      $v0, 10
        syscall
        move    $ra, $s7
        jr      $ra
        nop
f:      li      $v0, 1
        jr      $ra
        nop
