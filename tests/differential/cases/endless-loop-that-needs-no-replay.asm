# Generated programs all end, so only this one comes to the limit in fast code that is not replayed.
#: step_limit = 1000
#: ignores_state_at_limit = true
loop:   addiu   $t0, $t0, 1
        j       loop
