# Fast code as it is before any pass over Cranelift's IR.

## A word's alignment is tested before it is loaded
#: call = [0, 0, 0x10010002]
#: leaves = "alignment"
main:   lw      $v0, ($a2)
        jr      $ra
# check: $(bits=v\d+) = band
# nextln: trapnz $(bits)
# check: load.i32 v#

## A byte needs no test
main:   lbu     $v0, ($a2)
        jr      $ra
# not: trapnz
# check: uload8

## The bytes after the end of the stack are tested for, if its top page is open
#: call = [0, 0, 0x7ffffffd]
#: observed_stack = "All"
#: caution = { stack_top = true }
#: leaves = "bad_address"
main:   lbu     $v0, ($a2)
        jr      $ra
# check: icmp... ult
# nextln: trapnz
# check: uload8

## A comparison and the branch on its result are one test
main:   slt     $t0, $a0, $a1
        beqz    $t0, out
        sw      $a0, ($a2)
out:    jr      $ra
# check: $(test=v\d+) = icmp... sge
# check: brif $(test)

## Steps are counted when they are observed
#: ignores_steps = false
main:   addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: uadd_overflow_trap

## Otherwise they are not
main:   addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# not: uadd_overflow_trap
