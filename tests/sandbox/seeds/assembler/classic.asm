  SIZE = (3 << 2) * 2 - ~1 % 5 / 1 | 010 & 'a' ^ 0x7f
        .rdata
first:  .ascii  "a\101\x41\t", "b"
        .align  2
last:   .word   last - first, first+4
        .comm   shared, SIZE
        .lcomm  own, 8
        .bss
        .space  SIZE
        .text
        .globl  main
        .ent    main
        .set    noreorder
main:   subu    $sp, $sp, SIZE; la $s8, first+2($zero)
        li.d    $f4, 1e-3
        rem     $t0, $a0, 3
        bgeu    $t0, 100000, main+4
        .word   0x03e00008
        .end    main
