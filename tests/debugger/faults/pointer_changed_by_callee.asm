# says: null pointer
# never: gets its value here
main:   la $s0, 0x10010000
        jal f
        lw $t0, ($s0)           # <- here
f:      li $s0, 0
        jr $ra
