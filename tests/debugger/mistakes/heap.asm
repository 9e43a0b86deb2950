        .data
list:   .word 0
        .text
main:   li $a0, 8
        li $v0, 9
        syscall
        sw $v0, list
        li $v0, 9
        syscall
        sw $zero, 4($v0)
        lw $t1, 8($v0)          # <- PastHeapBlock
        lw $t0, list
        addi $t0, $t0, 8
        sb $zero, -1($t0)
        sb $zero, 0($t0)        # <- PastHeapBlock
