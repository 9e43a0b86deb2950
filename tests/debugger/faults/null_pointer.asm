# says: null pointer
# says: more calls of length
# says: main at
        .data
list:   .word a
a:      .word b
b:      .word c
c:      .word d
d:      .word e
e:      .word 0
        .text
main:   la $a0, list
        jal length
        li $v0, 10
        syscall
length: addi $sp, $sp, -8
        sw $ra, 4($sp)
        sw $fp, 0($sp)
        move $fp, $sp
        lw $a0, 0($a0)          # <- here
        sub $sp, $sp, $t7
        jal length
        move $sp, $fp
        lw $fp, 0($sp)
        lw $ra, 4($sp)
        addi $sp, $sp, 8
        jr $ra
