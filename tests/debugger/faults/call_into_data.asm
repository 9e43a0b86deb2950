# says: `f` is under `.data`
        .data
f:      .word 0
        .text
main:   la $t0, f
        jalr $t0                # <- here
