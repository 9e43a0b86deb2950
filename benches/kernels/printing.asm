# Heavy printing: n lines of FizzBuzz, each with a signed running balance and a row of stars.
# Some of the printing is in line and some goes through helpers.

.data
fizz:    .asciiz "Fizz"
buzz:    .asciiz "Buzz"
middle:  .asciiz " leaves a balance of "
newline: .asciiz "\n"

.text
.globl main
main:
    li $v0, 5
    syscall
    move $s0, $v0
    li $s1, 1           # i
    li $s2, 0           # balance
line:
    bgt $s1, $s0, exit
    rem $s3, $s1, 3
    rem $s4, $s1, 5
    bnez $s3, no_fizz
    la $a0, fizz
    jal print_string
no_fizz:
    bnez $s4, no_buzz
    la $a0, buzz
    jal print_string
    j balance
no_buzz:
    beqz $s3, balance
    move $a0, $s1
    jal print_int
balance:
    sub $s2, $s1, $s2
    neg $t0, $s2
    li $v0, 4
    la $a0, middle
    syscall
    li $v0, 1
    move $a0, $t0
    syscall

    li $v0, 11
    li $a0, 32
    syscall
    li $a0, '*'
stars:
    beqz $s4, end_line
    syscall             # $v0 is still 11
    addi $s4, $s4, -1
    j stars
end_line:
    la $a0, newline
    jal print_string
    addi $s1, $s1, 1
    j line
exit:
    li $v0, 10
    syscall

print_string:
    li $v0, 4
    syscall
    jr $ra

print_int:
    li $v0, 1
    syscall
    jr $ra
