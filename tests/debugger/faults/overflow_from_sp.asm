# says: arithmetic overflow
# never: stack underflow
main:   addi $t0, $sp, 8000     # <- here
