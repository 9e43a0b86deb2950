## The lowest integer over -1 writes HI and LO, so its guard stays
main:   div     $a0, $a1
        mflo    $v0
        jr      $ra
# check: $(rare=tmp\d+) = divoverflows $a0, $a1
# nextln: guard $(rare)

## A trap's rare case does something
#: call = [3, 3]
#: leaves = "rare_case"
main:   teq     $a0, $a1
        jr      $ra
# check: guard
# not: if

## A program that tests the divisor itself gets no branch
main:   divu    $a0, $a1
        teq     $a1, $zero
        mflo    $v0
        jr      $ra
# check: $(zero=tmp\d+) = equal $a1, 0
# nextln: guard $(zero)
# nextln: $lo = divunsigned
## A division by zero is branched around, and leaves HI and LO as they were
#: call = [7, 0]
main:   mthi    $a0
        mtlo    $a0
        div     $a0, $a1
        mflo    $t0
        mfhi    $t1
        addu    $v0, $t0, $t1
        jr      $ra
# check: $(zero=tmp\d+) = equal $a1, 0
# nextln: if $(zero) then
# check: $lo = div $a0, $a1

## So is an unsigned one in a delay slot
#: call = [7, 0]
#: delay_slots = true
main:   mtlo    $a0
        bgtz    $a0, out
        divu    $a0, $a1
        mtlo    $zero
out:    mflo    $v0
        jr      $ra
        nop
# not: guard
# check: if tmp#
# not: guard
# check: if taken
