## A product of the counter becomes a variable that is stepped
main:   mul     $t0, $a0, $a1
        xor     $v0, $v0, $t0
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: imul
# check: block#(v#: i32
# not: imul

## What is added to it moves out too
main:   mul     $t0, $a0, $a1
        addu    $t0, $t0, $a2
        xor     $v0, $v0, $t0
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: block#(...$(running=v\d+): i32):
# check: bxor... $(running)

## It holds where the product wraps
#: call = [9, 0x7654321f]
main:   mul     $t0, $a0, $a1
        xor     $v0, $v0, $t0
        addiu   $a0, $a0, -2
        bgtz    $a0, main
        jr      $ra
# check: block#(v#: i32
# not: imul

## Not if the loop changes the factor
main:   mul     $v0, $a0, $a1
        addu    $a1, $a1, $v0
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: block#(v#: i32
# check: imul

## Not if the counter has no constant step
main:   mul     $t0, $a0, $a1
        xor     $v0, $v0, $t0
        srl     $a0, $a0, 1
        bgtz    $a0, main
        jr      $ra
# check: block#(v#: i32
# check: imul

## Not if it has two
main:   mul     $t0, $a0, $a1
        xor     $v0, $v0, $t0
        addiu   $a0, $a0, -1
        beq     $a0, 2, main
        addiu   $a0, $a0, -2
        bgtz    $a0, main
        jr      $ra
# check: block#(v#: i32
# check: imul

## Not if some turns skip the product
main:   beq     $a0, 2, next
        mul     $t0, $a0, $a1
        xor     $v0, $v0, $t0
next:   addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: brif
# check: imul

## Not a product that is a shift
main:   li      $t1, 8
        mul     $t0, $a0, $t1
        xor     $v0, $v0, $t0
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: block#(v#: i32
# check: imul
