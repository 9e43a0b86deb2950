# Inlined, these frames add up to more than the stack, so the lowest $sp that would do is past 2^31.
#: map = "SmallStack"
#: registers = { a0 = 4 }
        jal     f
        li      $v0, 10
        syscall
f:      addiu   $sp, $sp, -30000
        sw      $ra, 16($sp)
        addiu   $a0, $a0, -1
        beqz    $a0, done
        jal     f
        addiu   $v1, $v1, 1
done:   lw      $ra, 16($sp)
        addiu   $sp, $sp, 30000
        jr      $ra
