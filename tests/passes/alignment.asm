## A label plus a scaled index needs no check
        .data
array:  .word   1, 2, 3, 4
        .text
main:   sll     $t0, $a0, 2
        lw      $v0, array($t0)
        jr      $ra
# not: trapnz

## Nor does a pointer whose low bits were cleared
main:   li      $t0, -4
        and     $t0, $a2, $t0
        lw      $v0, ($t0)
        jr      $ra
# not: trapnz

## A pointer that moves by 4 is checked once, before its loop
main:   lw      $t0, ($a2)
        addu    $v0, $v0, $t0
        addiu   $a2, $a2, 4
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: trapnz
# check: block#(v#: i32
# not: trapnz

## That check still catches a bad start
#: call = [3, 0, 0x10010002]
#: leaves = "alignment"
main:   sw      $a0, ($a2)
        addiu   $a2, $a2, 4
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: trapnz
# check: block#(v#: i32

## One that moves by 2 is checked on each turn
#: leaves = "alignment"
main:   sw      $a0, ($a2)
        addiu   $a2, $a2, 2
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: jump
# check: block#(v#: i32
# check: trapnz

## An index that is scaled too little is checked
#: leaves = "alignment"
        .data
array:  .word   1, 2, 3, 4
        .text
main:   sll     $t0, $a0, 1
        lw      $v0, array($t0)
        jr      $ra
# check: trapnz

## An address that is sure to be misaligned keeps its check
#: leaves = "alignment"
        .data
array:  .word   1, 2, 3, 4
        .text
main:   sll     $t0, $a0, 2
        lw      $v0, array+2($t0)
        jr      $ra
# check: trapnz

## So does one whose ways in disagree
#: leaves = "alignment"
main:   li      $t0, 0x10010000
        blez    $a0, load
        li      $t0, 0x10010002
load:   lw      $v0, ($t0)
        jr      $ra
# check: trapnz

## A check is not moved out of a loop that may never come to it
#: call = [3, 0, 1]
main:   beqz    $a1, next
        sw      $a0, ($a2)
next:   addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# not: trapnz
# check: brif
# check: trapnz
