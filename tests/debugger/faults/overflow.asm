# says: 2147483647 + 1 = 2147483648
# says: addiu
main:   li $t0, 0x7fffffff
        addi $t0, $t0, 1        # <- here
