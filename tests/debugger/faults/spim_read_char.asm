# says: --dialect spim
main:   li $v0, 12
        syscall                 # <- here
