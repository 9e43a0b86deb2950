## A trap that the ranges rule out goes
main:   andi    $t0, $a0, 15
        addiu   $t0, $t0, 1
        teq     $t0, $zero
        jr      $ra
# not: trapnz

## One that they only just allow stays
#: call = [15]
#: leaves = "rare_case"
main:   andi    $t0, $a0, 15
        addiu   $t0, $t0, 1
        teqi    $t0, 16
        jr      $ra
# check: trapnz

## A branch narrows the range on its own side
main:   blez    $a0, out
        tlti    $a0, 1
out:    jr      $ra
# not: trapnz

## But not after the sides have met
#: call = [0]
#: leaves = "rare_case"
main:   blez    $a0, out
        sb      $a0, ($a2)
out:    tlti    $a0, 1
        jr      $ra
# check: trapnz

## A loop's test bounds its counter
main:   li      $t0, 0
loop:   tgei    $t0, 10
        addiu   $t0, $t0, 1
        blt     $t0, 10, loop
        jr      $ra
# not: trapnz

## But no more tightly than it does
#: leaves = "rare_case"
main:   li      $t0, 0
loop:   tgei    $t0, 9
        addiu   $t0, $t0, 1
        blt     $t0, 10, loop
        jr      $ra
# check: trapnz

## A sum that may wrap can be anything
#: call = [0x7fffffff]
#: leaves = "rare_case"
main:   bltz    $a0, out
        addiu   $t0, $a0, 1
        tlt     $t0, $zero
out:    jr      $ra
# check: trapnz

## An address that works is not negative
main:   lbu     $v0, ($a2)
        tlt     $a2, $zero
        jr      $ra
# not: trapnz

## Unless high memory is open
#: call = [0, 0, 0x90000000]
#: caution = { high_memory = true }
#: leaves = "rare_case"
main:   lbu     $v0, ($a2)
        tlt     $a2, $zero
        jr      $ra
# check: uload8
# check: trapnz
