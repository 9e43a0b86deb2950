main:   jal outer
        li $v0, 10
        syscall
outer:  move $s7, $ra           # <- NotRestored
        jal inner
        jr $s7
inner:  addi $sp, $sp, -8
        b done
        addi $sp, $sp, 8
done:   jr $ra                  # <- SpNotRestored
