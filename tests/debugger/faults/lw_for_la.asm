# says: for the address of `text`, use `la`
# says: show at
# says: main at
        .data
text:   .asciiz "hello"
        .text
main:   lw $a0, text
        jal show
        li $v0, 10
        syscall
show:   li $v0, 4
        syscall                 # <- here
        jr $ra
