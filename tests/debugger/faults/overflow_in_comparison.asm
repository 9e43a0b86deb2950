# says: works that out on the way
# never: addiu
main:   li $t0, 0x80000000
        ble $t0, 5, main        # <- here
