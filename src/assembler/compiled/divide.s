# Division of 64-bit integers. The dividend is in $a1:$a0, the divisor in $a3:$a2, and the
# result in $v1:$v0.

# Negates a pair if a mask is all ones, and keeps it if the mask is 0.
        .macro  negate_if(%mask, %high, %low)
        xor     %low, %low, %mask
        xor     %high, %high, %mask
        sltu    $t7, %low, %mask
        subu    %low, %low, %mask
        subu    %high, %high, %mask
        subu    %high, %high, $t7
        .end_macro

# Shifts a pair left by less than 32 bits, and keeps its high word.
        .macro  shift_high(%to, %high, %low, %count)
        not     $t5, %count
        srl     $t6, %low, 1
        srlv    $t6, $t6, $t5
        sllv    %to, %high, %count
        or      %to, %to, $t6
        .end_macro

# One step of long division in base 65,536. Brings %digit down to the remainder $t0, divides by
# $t2, whose top bit is set, and appends the result to $v0. The estimate from the divisor's high
# half is at most 2 too large.
        .macro  divide_digit(%digit)
        srl     $t6, $t2, 16
        divu    $t0, $t6
        mflo    $t5
        mfhi    $t0
        andi    $t6, $t2, 0xffff
        mul     $t6, $t6, $t5
        sll     $t0, $t0, 16
        or      $t0, $t0, %digit
1:      bgeu    $t0, $t6, 2f
        addiu   $t5, $t5, -1
        addu    $t0, $t0, $t2
        bgeu    $t0, $t2, 1b            # after a carry, it is large enough
2:      subu    $t0, $t0, $t6
        sll     $v0, $v0, 16
        or      $v0, $v0, $t5
        .end_macro

# Each entry makes its operands unsigned. It sets $t8 to all ones if the result is to be negated,
# and $t9 to 1 if that is the remainder.
        .weak   __divdi3
__divdi3:
        sra     $t8, $a1, 31
        sra     $t0, $a3, 31
        negate_if($t8, $a1, $a0)
        negate_if($t0, $a3, $a2)
        xor     $t8, $t8, $t0
        li      $t9, 0
        b       $divide

        .weak   __moddi3
__moddi3:
        sra     $t8, $a1, 31
        sra     $t0, $a3, 31
        negate_if($t8, $a1, $a0)
        negate_if($t0, $a3, $a2)
        li      $t9, 1
        b       $divide

        .weak   __umoddi3
__umoddi3:
        li      $t8, 0
        li      $t9, 1
        b       $divide

        .weak   __udivdi3
__udivdi3:
        li      $t8, 0
        li      $t9, 0

# Makes the quotient in $v1:$v0 and the remainder in $a1:$a0.
$divide:
        li      $v0, 0
        bnez    $a3, $wide_divisor
        teq     $a2, $zero, 7
        divu    $a1, $a2
        mflo    $v1
        mfhi    $a1
        bnez    $a1, 1f
        divu    $a0, $a2
        mflo    $v0
        mfhi    $a0
        b       $finish
1:      clz     $t3, $a2
        sllv    $t2, $a2, $t3
        shift_high($t0, $a1, $a0, $t3)
        sllv    $t1, $a0, $t3
        b       $divide_pair

# The quotient fits a word. Half the dividend over the divisor's top 32 bits gives it to within 1.
$wide_divisor:
        li      $v1, 0
        clz     $t3, $a3
        shift_high($t2, $a3, $a2, $t3)
        srl     $t0, $a1, 1
        srl     $t1, $a0, 1
        ins     $t1, $a1, 31, 1

# Divides $t0:$t1 by $t2, which has been shifted left by $t3.
$divide_pair:
        srl     $t4, $t1, 16
        divide_digit($t4)
        andi    $t4, $t1, 0xffff
        divide_digit($t4)
        bnez    $a3, 1f
        srlv    $a0, $t0, $t3
        li      $a1, 0
        b       $finish
1:      not     $t3, $t3
        srlv    $v0, $v0, $t3
        sltu    $t0, $zero, $v0
        subu    $v0, $v0, $t0           # now right, or 1 too small
        mul     $t0, $v0, $a3
        subu    $a1, $a1, $t0
        mthi    $a1
        mtlo    $a0
        msubu   $v0, $a2
        mfhi    $a1
        mflo    $a0
        bltu    $a1, $a3, $finish
        sltu    $t0, $a0, $a2
        bne     $a1, $a3, 2f
        bnez    $t0, $finish
2:      addiu   $v0, $v0, 1
        subu    $a0, $a0, $a2
        subu    $a1, $a1, $a3
        subu    $a1, $a1, $t0

$finish:
        movn    $v0, $a0, $t9
        movn    $v1, $a1, $t9
        negate_if($t8, $v1, $v0)
        jr      $ra
