main:   li $a0, 3
        jal count
        li $v0, 10
        syscall
count:  beqz $a0, done
        addi $a0, $a0, -1
        jal count               # <- RaLost
done:   jr $ra
