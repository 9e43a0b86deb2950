# The load's check must not stand in for the store's, which tells a reset that the page was written.
#: registers = { t0 = 0x10100000 }
        lw      $t1, ($t0)
        addiu   $t1, $t1, 1
        sw      $t1, ($t0)
