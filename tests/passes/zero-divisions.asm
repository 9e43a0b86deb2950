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
