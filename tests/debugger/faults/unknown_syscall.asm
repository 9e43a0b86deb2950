# says: unknown syscall number 720 in $v0
main:   jal answer
        move $a0, $v0
        syscall                 # <- here
answer: li $v0, 720
        jr $ra
