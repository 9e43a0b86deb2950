# says: `jr $ra` went to 0x00000005
# says: $ra gets that value here
main:   li $s0, 5
        jal leaf
        jal f
        li $v0, 10
        syscall
leaf:   jr $ra
f:      addi $sp, $sp, -8
        sw $ra, 4($sp)
        sw $s0, 0($sp)
        lw $ra, 0($sp)
        addi $sp, $sp, 8
        jr $ra                  # <- here
