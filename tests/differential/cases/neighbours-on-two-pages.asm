# Exact code checks both loads at once, and only the first is in the data.
#: registers = { t0 = 0x103ffffc }
        lw      $t1, ($t0)
        lw      $t2, 4($t0)
