# The first line of each case makes a NaN's ingredients: 0 / 0 is a NaN with the host's own bits.
#: call = [0, 0, 0x10010000]

## Arithmetic takes the host's NaN, and a store the guest's
main:   mtc1    $a0, $f0
        div.s   $f1, $f0, $f0
        add.s   $f2, $f1, $f0
        swc1    $f2, ($a2)
        jr      $ra
# check: $(quotient=v\d+) = fdiv
# check: $(sum=v\d+) = fadd $(quotient),
# check: $(guests=v\d+) = select v#, $(sum),
# check: store $(guests),

## A comparison takes the host's too
main:   mtc1    $a0, $f0
        div.s   $f1, $f0, $f0
        c.lt.s  $f1, $f0
        movt    $v0, $a2
        jr      $ra
# check: $(quotient=v\d+) = fdiv
# check: fcmp lt $(quotient),

## A move to a general register shows the bits
main:   mtc1    $a0, $f0
        div.s   $f1, $f0, $f0
        mfc1    $v0, $f1
        jr      $ra
# check: $(guests=v\d+) = select
# check: bitcast.i32 $(guests)

## They show through a change of sign
main:   mtc1    $a0, $f0
        div.s   $f1, $f0, $f0
        neg.s   $f1, $f1
        swc1    $f1, ($a2)
        jr      $ra
# check: $(guests=v\d+) = select
# check: fneg $(guests)

## Unless only arithmetic reads that
main:   mtc1    $a0, $f0
        div.s   $f1, $f0, $f0
        neg.s   $f1, $f1
        add.s   $f1, $f1, $f0
        swc1    $f1, ($a2)
        jr      $ra
# check: $(quotient=v\d+) = fdiv
# check: fneg $(quotient)

## They show through a block's parameter
main:   mtc1    $a0, $f0
        bnez    $a1, out
        div.s   $f0, $f0, $f0
out:    swc1    $f0, ($a2)
        jr      $ra
# check: $(guests=v\d+) = select
# check: jump block#($(guests))

## And in a register that is observed
#: observed_registers = ["f1"]
main:   mtc1    $a0, $f0
        div.s   $f1, $f0, $f0
        jr      $ra
# check: $(guests=v\d+) = select
# check: store... $(guests),
