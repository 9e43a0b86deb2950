# hw4's F and M in another common style: printing through macros, the base case first,
# and n kept in a $t register that is spilled around each call.

.macro print_str(%text)
.data
text:   .asciiz %text
.text
        li $v0, 4
        la $a0, text
        syscall
.end_macro

.macro print_int(%reg)
        li $v0, 1
        add $a0, $zero, %reg
        syscall
.end_macro

.macro print_newline
        li $v0, 11
        li $a0, '\n'
        syscall
.end_macro

.macro push(%reg)
        addi $sp, $sp, -4
        sw %reg, 0($sp)
.end_macro

.macro pop(%reg)
        lw %reg, 0($sp)
        addi $sp, $sp, 4
.end_macro

.text
F:
        move $t0, $a0
        print_str("F: ")
        print_int($t0)
        print_newline
        bne $t0, 0, F_else
        li $v0, 1
        jr $ra
F_else:
        push($ra)
        push($t0)
        subi $a0, $t0, 1
        jal F
        pop($t0)
        move $a0, $v0
        push($t0)
        jal M
        pop($t0)
        sub $v0, $t0, $v0
        pop($ra)
        jr $ra

M:
        move $t0, $a0
        print_str("M: ")
        print_int($t0)
        print_newline
        bne $t0, 0, M_else
        li $v0, 0
        jr $ra
M_else:
        push($ra)
        push($t0)
        subi $a0, $t0, 1
        jal M
        pop($t0)
        move $a0, $v0
        push($t0)
        jal F
        pop($t0)
        sub $v0, $t0, $v0
        pop($ra)
        jr $ra
