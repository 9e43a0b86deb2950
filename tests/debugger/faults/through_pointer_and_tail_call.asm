# says: worker at
# says: dispatch at
# says: main at
main:   jal dispatch
        li $v0, 10
        syscall
dispatch:
        move $s7, $ra
        la $t0, worker
        jalr $t0
        jr $s7
worker: li $a0, -1
again:  j allocate
allocate:
        li $v0, 9
        syscall                 # <- here
        jr $ra
