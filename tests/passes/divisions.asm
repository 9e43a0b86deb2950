## The remainder comes from the quotient
#: call = [0xfffffff9, 2]
main:   div     $a0, $a1
        mflo    $t0
        mfhi    $t1
        xor     $v0, $t0, $t1
        jr      $ra
# check: $(quotient=v\d+) = sdiv
# nextln: $(whole=v\d+) = imul $(quotient)
# nextln: isub... $(whole)
# not: srem

## Operands that cannot be negative are divided unsigned
main:   andi    $t0, $a0, 255
        li      $t1, 10
        div     $t0, $t1
        mflo    $v0
        jr      $ra
# check: udiv

## So is a remainder on its own
main:   andi    $t0, $a0, 255
        li      $t1, 10
        div     $t0, $t1
        mfhi    $v0
        jr      $ra
# check: urem

## Not a dividend that may be negative
#: call = [0xffffffe0]
main:   li      $t1, 10
        div     $a0, $t1
        mflo    $v0
        jr      $ra
# check: sdiv

## Not a divisor that may be
#: call = [30, 0xfffffffc]
main:   andi    $t0, $a0, 255
        div     $t0, $a1
        mfhi    $v0
        jr      $ra
# check: srem

## A remainder is not taken from another instruction's quotient
#: call = [0xffffffe0]
main:   li      $t1, 10
        divu    $a0, $t1
        mflo    $t0
        div     $a0, $t1
        mfhi    $t1
        xor     $v0, $t0, $t1
        jr      $ra
# check: udiv
# check: srem

## A test for a multiple of a power of two looks only at the low bits
#: call = [0xfffffff8]
main:   li      $t1, 8
        div     $a0, $t1
        mfhi    $t0
        li      $v0, 1
        beqz    $t0, done
        sw      $a0, ($gp)
done:   jr      $ra
# check: $(low=v\d+) = band
# nextln: icmp... $(low)

## A multiple of six does not show in them
#: call = [0xfffffffa]
main:   li      $t1, 6
        div     $a0, $t1
        mfhi    $t0
        li      $v0, 1
        beqz    $t0, done
        sw      $a0, ($gp)
done:   jr      $ra
# check: $(remainder=v\d+) = srem
# check: icmp... $(remainder)
