# A dialog fills a buffer on the stack, and then its status takes the pointer's register.
        .data
ask:    .asciiz "name?"
        .text
main:   addi $sp, $sp, -16
        la $a0, ask
        move $a1, $sp
        li $a2, 16
        li $v0, 54
        syscall
        lb $a0, 0($sp)
        li $v0, 11
        syscall
        li $v0, 10
        syscall
