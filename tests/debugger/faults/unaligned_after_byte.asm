# says: unaligned word
# says: it follows `flag`, a .byte
# says: .align 2
        .data
flag:   .byte 1
table:  .space 40
        .text
main:   la $t0, table
        sw $zero, 0($t0)        # <- here
