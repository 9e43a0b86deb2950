main:   li $s0, 1
        jal outer
        li $v0, 10
        syscall
outer:  addi $sp, $sp, -12
        sw $ra, 8($sp)
        sw $s0, 4($sp)
        move $a0, $sp
        jal fill
        lw $s0, 4($sp)
        lw $ra, 8($sp)
        addi $sp, $sp, 12
        jr $ra
fill:   sw $zero, 0($a0)
        sw $zero, 4($a0)        # <- SaveOverwritten
        sw $zero, 8($a0)        # <- SaveOverwritten
        jr $ra
