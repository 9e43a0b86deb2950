## A loop without calls has its own copy of the base
main:   li      $v0, 34
        syscall
loop:   sb      $a0, ($a2)
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        jr      $ra
# check: call_indirect
# check: jump
# check: $(copy=v\d+) = load.i64
# nextln: jump
# check: iadd... $(copy),

## Not a loop that calls
main:   li      $v0, 34
loop:   sb      $a0, ($a2)
        syscall
        addiu   $a0, $a0, -1
        bgtz    $a0, loop
        jr      $ra
# check: block0($(base=v\d+): i64)
# check: block#(v#: i32
# check: iadd... $(base),

## Not in a function with no calls at all
main:   sb      $a0, ($a2)
        addiu   $a0, $a0, -1
        bgtz    $a0, main
        jr      $ra
# check: block0($(base=v\d+): i64)
# check: block#(v#: i32
# check: iadd... $(base),
