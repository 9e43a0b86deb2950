# It reads before it writes, but the cause is that of a store.
#: observed_stack = "Callers"
        swr     $s0, 0($t8)
        .ktext  0x80000180
        mfc0    $a0, $13
