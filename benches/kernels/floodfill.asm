# Very deep recursion: paints a 256 x 256 maze n times, some 30,000 calls deep.

        .text
        .globl main
main:   li $v0, 5
        syscall
        move $s6, $v0           # rounds
        li $a0, 65536
        li $v0, 9
        syscall
        move $s7, $v0           # the grid, used by fill as well

        li $t0, 0               # make about one cell in 16 a wall
        li $t1, 12345
        li $t2, 1103515245
build:  mul $t1, $t1, $t2
        addiu $t1, $t1, 12345
        srl $t3, $t1, 28
        add $t4, $s7, $t0
        bnez $t3, open
        li $t5, 255
        sb $t5, 0($t4)
open:   addi $t0, $t0, 1
        blt $t0, 65536, build
        sb $zero, 0($s7)

        li $s5, 0               # cells painted
round:  li $a0, 0
        li $a1, 0
        lbu $a2, 0($s7)         # old colour
        xori $a3, $a2, 1        # new colour
        jal fill
        add $s5, $s5, $v0
        addi $s6, $s6, -1
        bgtz $s6, round

        move $a0, $s5
        li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        li $v0, 10
        syscall

# fill(row, col, old, new): returns the number of cells painted. Leaves $a2 and $a3 alone.
fill:   bltz $a0, none
        bltz $a1, none
        bge $a0, 256, none
        bge $a1, 256, none
        sll $t0, $a0, 8
        add $t0, $t0, $a1
        add $t0, $t0, $s7
        lbu $t1, 0($t0)
        bne $t1, $a2, none
        sb $a3, 0($t0)

        addi $sp, $sp, -16
        sw $ra, 0($sp)
        sw $a0, 4($sp)
        sw $a1, 8($sp)
        sw $s0, 12($sp)
        li $s0, 1

        addi $a1, $a1, 1
        jal fill
        add $s0, $s0, $v0
        lw $a0, 4($sp)
        lw $a1, 8($sp)
        addi $a1, $a1, -1
        jal fill
        add $s0, $s0, $v0
        lw $a0, 4($sp)
        lw $a1, 8($sp)
        addi $a0, $a0, 1
        jal fill
        add $s0, $s0, $v0
        lw $a0, 4($sp)
        lw $a1, 8($sp)
        addi $a0, $a0, -1
        jal fill
        add $v0, $s0, $v0

        lw $ra, 0($sp)
        lw $s0, 12($sp)
        addi $sp, $sp, 16
        jr $ra
none:   li $v0, 0
        jr $ra
