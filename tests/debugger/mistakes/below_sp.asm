main:   li $t0, 7
        sw $t0, -4($sp)         # <- BelowSp
        jal f
        lw $a0, -4($sp)
        li $v0, 1
        syscall
        li $v0, 10
        syscall
f:      addi $sp, $sp, -4
        sw $ra, 0($sp)
        addi $sp, $sp, 4
        jr $ra
