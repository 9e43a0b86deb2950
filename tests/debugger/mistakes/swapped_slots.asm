main:   li $s0, 1
        li $s1, 2
        jal f
        li $v0, 10
        syscall
f:      addi $sp, $sp, -8
        sw $s0, 0($sp)
        sw $s1, 4($sp)
        lw $s0, 4($sp)          # <- NotRestored
        lw $s1, 0($sp)          # <- NotRestored
        addi $sp, $sp, 8
        jr $ra
