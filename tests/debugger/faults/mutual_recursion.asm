# says: stack overflow
# says: more calls of
# says: reaches its base case
# says: main at
main:   jal even
        li $v0, 10
        syscall
even:   addi $sp, $sp, -1024
        sw $ra, 0($sp)
        jal odd
        lw $ra, 0($sp)
        addi $sp, $sp, 1024
        jr $ra
odd:    addi $sp, $sp, -1024
        sw $ra, 0($sp)          # <- here
        jal even
        lw $ra, 0($sp)
        addi $sp, $sp, 1024
        jr $ra
