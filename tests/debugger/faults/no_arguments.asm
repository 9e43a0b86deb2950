# says: no program arguments
# says: after `--`
main:   move $s0, $a1
        lw $t0, 0($s0)          # <- here
