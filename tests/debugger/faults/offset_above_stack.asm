# says: above the stack
# never: underflow
main:   lw $t0, 8000($sp)       # <- here
