## A loop's pointer is carried wide, and extended again after each step
main:   lbu     $t0, ($a2)
        addu    $v0, $v0, $t0
        xori    $a2, $a2, 1
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: jump
# check: block#(...$(wide=v\d+): i64
# check: iadd... $(wide)
# check: $(next=v\d+) = bxor
# check: uextend.i64 $(next)

## An index that steps below zero still wraps at 32 bits
        .data
array:  .word   1, 2, 3, 4
        .text
main:   sll     $t0, $a0, 2
        lw      $t0, array($t0)
        addu    $v0, $v0, $t0
        addiu   $a0, $a0, -1
        bgez    $a0, main
        addu    $v0, $v0, $a0
        jr      $ra
# check: jump
# check: block#(...$(wide=v\d+): i64
# nextln: ireduce.i32 $(wide)

## Not a counter that makes no address
main:   addu    $v0, $v0, $a0
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: jump
# not: : i64

## Not where two ways meet outside a loop
main:   blez    $a0, load
        move    $a2, $a3
load:   lbu     $v0, ($a2)
        jr      $ra
# check: jump
# not: : i64
