main:   li $t0, 1
        li $t1, 2
        li $a1, 3
        jal f
        add $t2, $t0, $t0       # <- ReadAfterCall
        move $s0, $t1           # <- ReadAfterCall
        addi $s0, $s0, 1
        jal g
        move $a0, $v0           # <- NoResult
        li $v0, 17
        syscall
f:      li $t0, 9
        jr $ra
g:      addi $a0, $a1, 0x10     # <- ReadAfterCall
        li $v0, 1
        syscall
        jr $ra
