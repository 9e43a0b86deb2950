        .data
kept:   .word 0
        .text
main:   xor $t0, $t0, $t0
        sub $t1, $t1, $t1
        and $t2, $t2, $zero
        movz $t3, $t0, $zero
        jal saves_unset
        jal tail
        move $a0, $v0
        jal keeps_a0
        addi $a0, $a0, 1
        jal saves_elsewhere
        jal jumps_with_jal
        la $ra, linked_by_hand
        j leaf
linked_by_hand:
        li $v0, 10
        syscall

saves_unset:
        sw $s0, -4($sp)
        addi $sp, $sp, -16
        sw $ra, 8($sp)
        sw $t5, 4($sp)
        swc1 $f20, 0($sp)
        li $s0, 1
        jal leaf
        lw $t5, 4($sp)
        lw $ra, 8($sp)
        addi $sp, $sp, 16
        lw $s0, -4($sp)
        jr $ra

tail:   j leaf
leaf:   li $v0, 3
        jr $ra

keeps_a0:
        addi $sp, $sp, -4
        sw $a0, 0($sp)
        li $a0, 0
        lw $a0, 0($sp)
        addi $sp, $sp, 4
        jr $ra

saves_elsewhere:
        move $t9, $s1
        sw $s2, kept
        move $t8, $ra
        li $s1, 1
        li $s2, 2
        move $s1, $t9
        lw $s2, kept
        jr $t8

jumps_with_jal:
        addi $sp, $sp, -4
        sw $ra, 0($sp)
        li $t0, 1000
spin:   addi $t0, $t0, -1
        beqz $t0, spun
        jal spin
spun:   lw $ra, 0($sp)
        addi $sp, $sp, 4
        jr $ra
