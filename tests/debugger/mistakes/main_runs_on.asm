main:   jal f                   # <- RaLost
f:      jr $ra
