# The unused sum of `add` must not stand in for the `addu`, since the syscall changes $a0 in between.
#: observed_registers = ["t2"]
#: registers = { a0 = 1, t1 = 2 }
        add     $t0, $a0, $t1
        li      $v0, 41
        syscall
        addu    $t2, $a0, $t1
