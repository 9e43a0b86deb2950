# The first sum's test branches to the handler, so it says nothing about $t0 in the code after it.
#: registers = { t0 = 0x7fffffff }
        addi    $t1, $t0, 1
        addi    $t2, $t0, 1
        li      $v0, 10
        syscall
        .ktext  0x80000180
        addiu   $s0, $s0, 1
        mfc0    $k1, $14
        addiu   $k1, $k1, 4
        mtc0    $k1, $14
        eret
