# says: use `addu`
# never: overwrites
main:   jal f
        li $t0, 0x7fffffff
        add $t1, $t0, $t0       # <- here
        jr $ra
f:      jr $ra
