# Conversions between 64-bit integers, in $a1:$a0 or $v1:$v0, and floating point, in $f12 or $f0.

# Puts 2^32 in $f4.
        .macro  word_range
        lui     $t0, 0x41f0
        mtc1    $zero, $f4
        mthc1   $t0, $f4
        .end_macro

        .macro  signed(%to, %word)
        mtc1    %word, %to
        cvt.d.w %to, %to
        .end_macro

        .macro  unsigned(%to, %word)
        signed(%to, %word)
        bgez    %word, 1f
        add.d   %to, %to, $f4
1:
        .end_macro

# Both halves are exact as doubles, so only their sum is rounded.
        .macro  to_double(%high_as)
        word_range
        %high_as($f0, $a1)
        unsigned($f2, $a0)
        madd.d  $f0, $f2, $f0, $f4
        .end_macro

# Rounding to a double and then to a single could round twice. If %excess says that there are more
# than 53 bits, the low 11 are folded into the next one, which makes the first rounding exact.
        .macro  fold_low_bits(%excess)
        beqz    %excess, 1f
        andi    $t0, $a0, 0x7ff
        beqz    $t0, 1f
        xor     $a0, $a0, $t0
        ori     $a0, $a0, 0x800
1:
        .end_macro

        .weak   __floatdidf
__floatdidf:
        to_double(signed)
        jr      $ra

        .weak   __floatundidf
__floatundidf:
        to_double(unsigned)
        jr      $ra

        .weak   __floatdisf
__floatdisf:
        lui     $t1, 0x20
        addu    $t1, $t1, $a1
        srl     $t1, $t1, 22
        fold_low_bits($t1)
        to_double(signed)
        cvt.s.d $f0, $f0
        jr      $ra

        .weak   __floatundisf
__floatundisf:
        srl     $t1, $a1, 21
        fold_low_bits($t1)
        to_double(unsigned)
        cvt.s.d $f0, $f0
        jr      $ra

# C leaves the result undefined out of range, so one routine serves signed and unsigned.
        .weak   __fixsfdi
        .weak   __fixunssfdi
__fixsfdi:
__fixunssfdi:
        cvt.d.s $f12, $f12

        .weak   __fixdfdi
        .weak   __fixunsdfdi
__fixdfdi:
__fixunsdfdi:
        mfc1    $t0, $f12
        mfhc1   $t1, $f12
        ext     $t2, $t1, 20, 11
        li      $v0, 0
        li      $v1, 0
        bltu    $t2, 1023, 3f           # less than 1
        sll     $v0, $t0, 11            # the significand, with its leading 1 at bit 63
        srl     $v1, $t0, 21
        ins     $v1, $t1, 11, 20
        lui     $t0, 0x8000
        or      $v1, $v1, $t0
        li      $t3, 1023 + 63
        subu    $t3, $t3, $t2           # how far to shift it right
        bltu    $t3, 32, 1f
        srlv    $v0, $v1, $t3
        li      $v1, 0
        b       2f
1:      not     $t2, $t3
        sll     $t0, $v1, 1
        sllv    $t0, $t0, $t2
        srlv    $v0, $v0, $t3
        or      $v0, $v0, $t0
        srlv    $v1, $v1, $t3
2:      bgez    $t1, 3f
        sltu    $t0, $zero, $v0
        negu    $v0, $v0
        negu    $v1, $v1
        subu    $v1, $v1, $t0
3:      jr      $ra
