main:   li $a0, 2
        li $a1, 5
        jal power
        li $v0, 10
        syscall
power:  li $v0, 1
        beqz $a1, done
        addi $sp, $sp, -4
        sw $ra, 0($sp)
        addi $a1, $a1, -1
        jal power
        mul $v0, $v0, $a0       # power never changes $a0
        lw $ra, 0($sp)
        addi $sp, $sp, 4
done:   jr $ra
