# The lifter's joins, and the functions as they are found.

## A load and its extension are one action
main:   li      $t0, -128
        sh      $t0, ($a2)
        lb      $t1, ($a2)
        lh      $t2, ($a2)
        addu    $v0, $t1, $t2
        jr      $ra
# check: $t1 = load signed byte 0($a2)
# nextln: $t2 = load signed half 0($a2)
# not: extend

## An unsigned load of the same byte stays unsigned
main:   li      $t0, -128
        sb      $t0, ($a2)
        lbu     $t1, ($a2)
        lb      $t2, ($a2)
        subu    $v0, $t1, $t2
        jr      $ra
# check: $t1 = load byte 0($a2)
# nextln: $t2 = load signed byte 0($a2)

## A loaded value that the instruction goes on to use stays in a temporary
main:   sw      $a2, ($a2)
        lwl     $v0, 1($a2)
        jr      $ra
# check: $(word=tmp\d+) = load word
# not: load signed
# check: $(word)

## A load into $zero is still made
#: call = [0, 0, 0]
#: leaves = "bad_address"
main:   lb      $zero, ($a2)
        jr      $ra
# check: tmp# = load signed byte 0($a2)

## An overflow test, its guard and the sum are one action
main:   add     $t0, $a0, $a1
        sub     $v0, $t0, $a1
        jr      $ra
# not: guard
# check: $t0 = checked add $a0, $a1
# nextln: $v0 = checked sub $t0, $a1

## Adding zero is a copy, and cannot overflow
main:   add     $v0, $a0, $zero
        jr      $ra
# not: checked
# check: $v0 = $a0

## A call through the register that it links in goes to the link, as in MARS
#: leaves = "wild_jump"
main:   move    $s0, $ra
        jalr    $ra, $ra
        jr      $s0
# check: main(
# check: $ra = 0x400008
# check: function# 0x00400008(

## An accumulation reads both of HI and LO before it writes either
main:   mthi    $a0
        li      $t0, -1
        mtlo    $t0
        madd    $a0, $a1
        mfhi    $v0
        jr      $ra
# check: $lo = $t0
# check: $lo =
# not: , $lo
# check: $v0 = $hi

## A branch that links tests the old $ra
main:   move    $s0, $ra
        li      $ra, -1
        bltzal  $ra, f
        jr      $s0
f:      li      $v0, 7
        jr      $ra
# check: $(test=tmp\d+) = less $ra, 0
# nextln: $ra = select $(test),
# nextln: if $(test) then

## A conditional store reads its base and its value before it writes the flag
main:   ll      $t0, ($a2)
        move    $t0, $a2
        sc      $t0, ($t0)
        lw      $v0, ($a2)
        addu    $v0, $v0, $t0
        jr      $ra
# check: store word 0($t0), $t0
# nextln: $t0 = 1

## A delay slot may overwrite what its jump has read
#: delay_slots = true
main:   jr      $ra
        li      $ra, 0
# check: target = $ra
# nextln: $ra = 0
# nextln: expect target == link

## A delay slot may overwrite what its branch has read
#: delay_slots = true
main:   bgtz    $a0, out
        li      $a0, 0
        li      $v0, 1
out:    jr      $ra
        nop
# check: taken =
# nextln: $a0 = 0
# nextln: if taken then

## Writing half of a double updates the double, and the other way round
main:   mtc1    $a0, $f1
        add.d   $f2, $f0, $f0
        mfc1    $v0, $f3
        jr      $ra
# check: $f1 = $a0
# nextln: $d0 = pair $f0, $f1
# nextln: $d2 =
# nextln: $f2 = lowword $d2
# nextln: $f3 = highword $d2

## Every return is checked, and code that is jumped to is copied
main:   move    $s0, $ra
        jal     f
        move    $ra, $s0
        j       f
f:      addiu   $v0, $v0, 77
        jr      $ra
# check: main(all) -> (all)
# check: add $v0, 77
# nextln: expect $ra == link, else return_address
# check: f(all) -> (all)
# check: add $v0, 77
