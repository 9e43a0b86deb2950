# says: end of input: read_int (syscall 5)
main:   li $v0, 5
        syscall                 # <- here
