# says: multiply the index by 4
# says: $t1 = 3
        .data
table:  .word 1, 2, 3, 4
        .text
main:   li $t1, 3
        lw $t0, table($t1)      # <- here
