# says: step limit
# says: this call overwrites $ra
# says: `outer` must save $ra
main:   jal outer
        li $v0, 10
        syscall
outer:  jal inner
        jr $ra                  # <- here
inner:  jr $ra
