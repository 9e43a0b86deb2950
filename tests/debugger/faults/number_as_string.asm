# says: $a0 holds a number, not an address
# says: 1 prints an integer
main:   li $a0, 42
        li $v0, 4
        syscall                 # <- here
