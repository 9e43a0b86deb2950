#: skip = "inline"

## The jump back to the test becomes a copy of the test
main:   li      $v0, 0
loop:   beq     $a0, $a1, out
        addu    $v0, $v0, $a0
        addiu   $a0, $a0, 1
        j       loop
out:    jr      $ra
# check: equal $a0, $a1
# check: $a0 = add $a0, 1
# nextln: $(done=tmp\d+) = equal $a0, $a1
# nextln: if $(done) then

## The copy's steps are counted
#: ignores_steps = false
main:   beq     $a0, $a1, out
        addiu   $a0, $a0, 1
        j       main
out:    jr      $ra
# check: cost 3
# nextln: $a0 = add $a0, 1

## Not a long test
main:   lw      $t0, ($a2)
        lw      $t1, 4($a2)
        lw      $t2, 8($a2)
        lw      $t3, 12($a2)
        addu    $v0, $v0, $t0
        addu    $v0, $v0, $t1
        addu    $v0, $v0, $t2
        addu    $v0, $v0, $t3
        beq     $a0, $a1, out
        addiu   $a0, $a0, 1
        j       main
out:    jr      $ra
# check: $a0 = add $a0, 1
# nextln: jump

## Not after a syscall that may be an exit, where the test would be counted but not run
#: call = [3, 10]
#: ignores_steps = false
main:   blez    $a0, out
        move    $v0, $a1
        syscall
        j       main
out:    jr      $ra
# check: syscall by $v0
# nextln: jump

## Not a jump forward to a test
main:   blez    $a0, else
        addiu   $a1, $a1, 1
        j       test
else:   addiu   $a1, $a1, 2
test:   beq     $a0, $a1, out
        li      $v0, 1
out:    jr      $ra
# check: equal $a0, $a1
# not: equal $a0, $a1
