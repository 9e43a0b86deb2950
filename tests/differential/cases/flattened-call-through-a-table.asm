# When the function that picks a callee is flattened, the return after its call must go to the call's
# return address, and not return for the caller.
#: dialect = "spim"
#: observed_stack = "Callers"
        .data
table:  .word   f, end
        .text
        lw      $t8, table($t8)
        jalr    $t8
f:      addiu   $sp, $sp, -30000
        sw      $ra, 16($sp)
again:  addiu   $sp, $sp, -8
        bgtz    $t3, deeper
        jr      $ra
deeper: jal     again
end:
