        .include "lib.asm"
        .eqv    COUNT 3
        .extern shared 8
        .macro  repeat(%times, %body)
        li      $t0, %times
again:  %body
        subi    $t0, $t0, ONE
        bgt     $t0, 0, again
        .end_macro
        .data   0x10010100
bytes:  .byte   'a', '\n', -1:COUNT
        .half   65535
        .float  .5, NaN, -Infinity
        .kdata
saved:  .space  4
        .text
        repeat(COUNT, nop)
        ulw     $t1, bytes+1
        c.lt.s  2, $f0, $f1
        teqi    $zero, 0
        done
        syscall
        .ktext  0x80000180
        mfc0    $k0, $14
        addiu   $k0, $k0, 4
        mtc0    $k0, $14
        eret
