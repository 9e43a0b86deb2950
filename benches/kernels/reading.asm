# Heavy reading: n batches of 250 records, each a name and three numbers on lines of their own.
# Prints the letters in all the names, and the numbers' sum, least and greatest.

.data
name:   .space 32

.text
.globl main
main:
        li   $v0, 5
        syscall
        mul  $s0, $v0, 250      # records left
        li   $s1, 0             # letters
        li   $s2, 0             # sum
        li   $s3, 0             # least
        li   $s4, 0             # greatest
record:
        la   $a0, name
        li   $a1, 32
        li   $v0, 8
        syscall
        li   $t0, 0
letter:
        lb   $t1, name($t0)
        beq  $t1, 10, named
        addi $t0, $t0, 1
        j    letter
named:
        add  $s1, $s1, $t0

        li   $t2, 3
number:
        li   $v0, 5
        syscall
        addu $s2, $s2, $v0
        bge  $v0, $s3, not_least
        move $s3, $v0
not_least:
        ble  $v0, $s4, not_greatest
        move $s4, $v0
not_greatest:
        addi $t2, $t2, -1
        bnez $t2, number
        addi $s0, $s0, -1
        bgtz $s0, record

        move $a0, $s1
        jal  print_line
        move $a0, $s2
        jal  print_line
        move $a0, $s3
        jal  print_line
        move $a0, $s4
        jal  print_line
        li   $v0, 10
        syscall

print_line:
        li   $v0, 1
        syscall
        li   $a0, 10
        li   $v0, 11
        syscall
        jr   $ra
