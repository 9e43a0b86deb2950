# says: `main` runs on from here into `f`
# says: end `main` with `li $v0, 10` and `syscall`
main:   jal f
        li $v0, 10              # <- here
f:      jr $ra
