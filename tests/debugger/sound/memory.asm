main:   addi $sp, $sp, -16
        move $a0, $sp
        li $a1, 16
        li $v0, 8
        syscall
        lb $t0, 1($sp)
        addi $t0, $t0, 1
        sw $t0, 0($sp)
        jal fifth_argument

        li $a0, 8
        li $v0, 9
        syscall
        move $s0, $v0
        li $v0, 9
        syscall                 # grows the block: the address is not used
        li $v0, 10
        sw $zero, 12($s0)
        syscall

fifth_argument:
        lw $t0, 0($sp)
        addi $t0, $t0, 1
        sw $t0, 0($sp)
        jr $ra
