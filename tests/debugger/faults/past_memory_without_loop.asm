# says: just past the end of memory
# never: loop ever
main:   lw $t0, 0x10400000      # <- here
