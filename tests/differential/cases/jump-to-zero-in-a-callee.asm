# Only the outermost function may end a program by jumping to 0, and fast code cannot tell who did.
        jal     f
        nop
f:      li      $ra, 0
        jr      $zero
