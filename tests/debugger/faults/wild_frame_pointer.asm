# says: no memory is there
# never: stack overflow
main:   li $fp, 0x50000000
        sw $zero, -4($fp)       # <- here
