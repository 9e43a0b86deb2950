## A loop without calls has one copy of the base, made before it
main:   li      $v0, 34
        syscall
loop:   sb      $a0, ($a2)
        sb      $a0, ($a3)
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        jr      $ra
# check: call_indirect
# check: jump
# check: $(copy=v\d+) = get_pinned_reg
# nextln: jump
# not: get_pinned_reg
# check: iadd... $(copy),
# not: get_pinned_reg
# check: brif

## In a loop that calls, no copy lives across the call
main:   li      $v0, 34
loop:   sb      $a0, ($a2)
        syscall
        sb      $a0, ($a3)
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        jr      $ra
# check: block#(v#: i32
# check: get_pinned_reg
# not: get_pinned_reg
# check: call_indirect
# check: $(after=v\d+) = get_pinned_reg
# check: iadd... $(after),
