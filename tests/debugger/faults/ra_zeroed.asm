# says: `jr $ra` went to 0x00000000
# says: the saved $ra was overwritten
main:   jal f
        jal g
        li $v0, 10
        syscall
f:      addi $sp, $sp, -4
        sw $ra, 0($sp)
        lw $ra, 0($sp)
        addi $sp, $sp, 4
        jr $ra
g:      addi $sp, $sp, -4
        sw $ra, 0($sp)
        move $a0, $sp
        jal clear
        lw $ra, 0($sp)
        addi $sp, $sp, 4
        jr $ra                  # <- here
clear:  sw $zero, ($a0)
        jr $ra
