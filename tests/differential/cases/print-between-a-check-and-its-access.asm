# The overflow check may not be left to the load, because the character would be delivered before the replay.
#: input = "2147483647\n"
#: observed_stack = "None"
main:   li $v0, 5
        syscall
        move $t8, $v0
        addi $t9, $t8, 1
        li $a0, 'X'
        li $v0, 11
        syscall
        lbu $t0, ($t8)
        li $v0, 10
        syscall
