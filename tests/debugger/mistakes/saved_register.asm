main:   jal outer
        li $v0, 10
        syscall
outer:  addi $sp, $sp, -4
        sw $ra, 0($sp)
        jal inner
        jal inner
        lw $ra, 0($sp)
        addi $sp, $sp, 4
        jr $ra
inner:  li $s0, 0               # <- NotRestored
        move $fp, $sp           # <- NotRestored
        jr $ra
