# says: $a1 holds a number, not an address
        .data
text:   .asciiz "total: "
        .text
main:   la $a0, text
        li $a1, 42
        li $v0, 59
        syscall                 # <- here
