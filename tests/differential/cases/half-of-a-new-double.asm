# Overwriting one half of a double that is not written back yet must not lose the other.
#: registers = { f2 = 7 }
        cvt.d.w $f0, $f2
        mtc1    $t0, $f0
