# says: stack underflow
# says: `outer` must save $ra
main:   jal outer
        li $v0, 10
        syscall
outer:  addi $sp, $sp, -8
        sw $s0, 0($sp)
        jal inner
        lw $s0, 0($sp)
        addi $sp, $sp, 8        # <- here
        jr $ra
inner:  jr $ra
