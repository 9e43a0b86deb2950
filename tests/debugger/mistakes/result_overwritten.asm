main:   li $a2, 5
        jal f
        move $v0, $a2           # <- ReadAfterCall
        addi $a0, $v0, -5
        li $v0, 17
        syscall
f:      sw $a2, -4($sp)
        addi $v0, $a2, 1
        lw $a2, -4($sp)
        jr $ra
