#: skip = "inline"

## Each way that sets the flag skips the test of it
main:   li      $t0, 0
        blez    $a0, test
        li      $t0, 1
test:   beqz    $t0, out
        sw      $a0, ($a2)
out:    jr      $ra
# check: main(
# check: if
# not: if

## The way that does not know the flag keeps the test
main:   lw      $t0, ($a2)
        blez    $a0, test
        li      $t0, 1
test:   beqz    $t0, out
        sw      $a0, ($a2)
out:    jr      $ra
# check: main(
# check: if
# check: if

## The skipped test is still counted
#: ignores_steps = false
main:   li      $t0, 0
        blez    $a0, test
        li      $t0, 1
test:   beqz    $t0, out
        sw      $a0, ($a2)
out:    jr      $ra
# check: main(
# check: cost 3
# nextln: $t0 = 1

## Not past a store
main:   li      $t0, 0
        blez    $a0, test
        li      $t0, 1
test:   sw      $a0, ($a3)
        beqz    $t0, out
        sw      $a0, ($a2)
out:    jr      $ra
# check: store word 0($a3)
# nextln: equal $t0, 0
# nextln: if

## Not into a loop past its head
main:   li      $a0, 3
loop:   addiu   $v0, $v0, 7
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        jr      $ra
# check: add $v0, 7
# not: add $v0, 7
