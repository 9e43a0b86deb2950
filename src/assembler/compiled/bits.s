# What `__builtin_popcount` and its kin become where there is no instruction for them.
# A name with `si` takes $a0, and one with `di` takes $a1:$a0.

# Adds the number of ones in a word to $v0, by summing ever wider fields.
        .macro  add_ones(%word)
        srl     $t0, %word, 1
        and     $t0, $t0, 0x55555555
        subu    $t0, %word, $t0
        srl     $t1, $t0, 2
        and     $t0, $t0, 0x33333333
        and     $t1, $t1, 0x33333333
        addu    $t0, $t0, $t1
        srl     $t1, $t0, 4
        addu    $t0, $t0, $t1
        and     $t0, $t0, 0x0f0f0f0f
        mul     $t0, $t0, 0x01010101
        srl     $t0, $t0, 24
        addu    $v0, $v0, $t0
        .end_macro

# Puts in $v0 the number of the lowest one of $a1:$a0, counting from 1, or 0 if there is none.
        .macro  first_one
        li      $v0, 32
        bnez    $a0, 1f
        move    $a0, $a1
        beqz    $a0, 1f
        li      $v0, 64
1:      negu    $t0, $a0
        and     $t0, $t0, $a0
        clz     $t0, $t0
        subu    $v0, $v0, $t0
        .end_macro

        .macro  reverse(%to, %from)
        wsbh    %to, %from
        rotr    %to, %to, 16
        .end_macro

        .weak   __popcountdi2
__popcountdi2:
        li      $v0, 0
        add_ones($a0)
        add_ones($a1)
        jr      $ra

        .weak   __popcountsi2
__popcountsi2:
        li      $v0, 0
        add_ones($a0)
        jr      $ra

        .weak   __paritydi2
        .weak   __paritysi2
__paritydi2:
        xor     $a0, $a0, $a1
__paritysi2:
        li      $v0, 0
        add_ones($a0)
        andi    $v0, $v0, 1
        jr      $ra

        .weak   __ffssi2
        .weak   __ffsdi2
__ffssi2:
        li      $a1, 0
__ffsdi2:
        first_one
        jr      $ra

        .weak   __ctzsi2
        .weak   __ctzdi2
__ctzsi2:
__ctzdi2:
        first_one
        addiu   $v0, $v0, -1
        jr      $ra

        .weak   __clzsi2
__clzsi2:
        clz     $v0, $a0
        jr      $ra

        .weak   __clzdi2
__clzdi2:
        clz     $v0, $a1
        bnez    $a1, 1f
        clz     $v0, $a0
        addiu   $v0, $v0, 32
1:      jr      $ra

        .weak   __bswapsi2
__bswapsi2:
        reverse($v0, $a0)
        jr      $ra

        .weak   __bswapdi2
__bswapdi2:
        reverse($v0, $a1)
        reverse($v1, $a0)
        jr      $ra
