main:   addi $t0, $t0, 1        # <- UnsetRegister
        jal leave_behind
        addi $sp, $sp, -8
        sb $t0, 0($sp)          # <- ReadAfterCall
        lb $t1, 1($sp)          # <- UnsetStackSlot
        lw $t2, 4($sp)          # <- UnsetStackSlot
        add $t1, $t1, $t2
        li $v0, 10
        syscall
leave_behind:
        addi $sp, $sp, -4
        sw $zero, 0($sp)
        addi $sp, $sp, 4
        jr $ra
