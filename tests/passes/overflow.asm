## Needless: the ranges leave the sum in range
main:   andi    $t0, $a0, 255
        sra     $t1, $a1, 1
        add     $v0, $t0, $t1
        jr      $ra
# not: $(=sadd_overflow|trapnz)

## Needless: a loop's test keeps its counter below the top
main:   li      $v0, 0
loop:   addi    $v0, $v0, 1
        blt     $v0, 100, loop
        jr      $ra
# not: $(=sadd_overflow|trapnz)

## Needless: an overflow upwards makes an address on which the access traps
#: call = [1, 0, 0x7fffffff]
#: leaves = "overflow"
main:   andi    $t0, $a0, 255
        add     $t0, $a2, $t0
        lbu     $v0, ($t0)
        jr      $ra
# not: $(=sadd_overflow|trapnz)

## Not if high memory is open
#: call = [0x20000000, 0, 0x70000000]
#: caution = { high_memory = true }
#: leaves = "overflow"
main:   add     $t0, $a2, $a0
        lbu     $v0, ($t0)
        jr      $ra
# check: sadd_overflow

## Not if the host is called before the access
#: call = [1, 0, 0x7fffffff]
#: leaves = "overflow"
main:   addi    $t0, $a2, 1
        li      $v0, 34
        syscall
        lbu     $v0, ($t0)
        jr      $ra
# check: icmp... sgt
# nextln: trapnz
# check: call_indirect

## Bound: a constant step up
#: call = [0x7ffffffe]
#: leaves = "overflow"
main:   addi    $v0, $a0, 2
        jr      $ra
# check: iconst.i32 0x7fff_fffd
# nextln: icmp... sgt
# nextln: trapnz
# not: sadd_overflow

## Bound: the last value that does not overflow passes
#: call = [0x7ffffffd]
main:   addi    $v0, $a0, 2
        jr      $ra
# check: icmp... sgt

## Bound: a constant step down
#: call = [0x80000001]
#: leaves = "overflow"
main:   li      $t0, 2
        sub     $v0, $a0, $t0
        jr      $ra
# check: iconst.i32 -2147483646
# nextln: icmp... slt
# nextln: trapnz

## Bound: taking away the lowest integer is a step up
#: call = [0]
#: leaves = "overflow"
main:   li      $t0, 0x80000000
        sub     $v0, $a0, $t0
        jr      $ra
# check: iconst.i32 -1
# nextln: icmp... sgt

## Negation
#: call = [0x80000000]
#: leaves = "overflow"
main:   sub     $v0, $zero, $a0
        jr      $ra
# check: iconst.i32 -2147483648
# nextln: icmp... eq
# nextln: trapnz
# not: ssub_overflow

## BothNegative: an overflow downwards would make a good address
#: call = [0x80000000, 0x90010000]
#: leaves = "overflow"
main:   add     $t0, $a0, $a1
        lbu     $v0, ($t0)
        jr      $ra
# check: $(signs=v\d+) = band
# check: icmp... slt $(signs)
# nextln: trapnz

## Direction: up
#: call = [0x7fffffff, 1]
#: leaves = "overflow"
main:   andi    $t0, $a1, 255
        add     $v0, $t0, $a0
        jr      $ra
# check: $(sum=v\d+) = iadd... $(x=v\d+), v#
# nextln: icmp... slt $(sum), $(x)
# nextln: trapnz

## Direction: down
#: call = [0x80000000, 1]
#: leaves = "overflow"
main:   andi    $t0, $a1, 255
        sub     $v0, $a0, $t0
        jr      $ra
# check: $(rest=v\d+) = isub... $(x=v\d+), v#
# nextln: icmp... sgt $(rest), $(x)
# nextln: trapnz

## Flag: nothing is known
#: call = [0x7fffffff, 1]
#: leaves = "overflow"
main:   add     $v0, $a0, $a1
        jr      $ra
# check: $(flag=v\d+) = sadd_overflow
# nextln: trapnz $(flag)

## Flag: the sign of what is subtracted from does not help
#: call = [1, 0x80000000]
#: leaves = "overflow"
main:   andi    $t0, $a0, 255
        sub     $v0, $t0, $a1
        jr      $ra
# check: ssub_overflow

## A check that a loop does not change moves out of it, and no longer leans on the access
main:   add     $t0, $a2, $a1
        sb      $a0, ($t0)
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: sadd_overflow
# nextln: trapnz
# check: block#(v#: i32
# not: trapnz

## Not if some turns do not come to it
#: call = [3, 0x7fffffff]
main:   bgtz    $a1, next
        add     $v0, $a1, $a1
next:   addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# not: trapnz
# check: brif
# check: trapnz
