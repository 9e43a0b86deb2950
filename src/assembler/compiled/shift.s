# Shifts of the 64-bit integer in $a1:$a0 by $a2, with the result in $v1:$v0.
#
# The bits that cross between the words are shifted by 1 and then by 31 - count, since one shift
# by 32 - count would do nothing for a count of 0.

        .weak   __ashldi3
__ashldi3:
        sllv    $v0, $a0, $a2
        bgeu    $a2, 32, 1f
        not     $t0, $a2
        srl     $t1, $a0, 1
        srlv    $t1, $t1, $t0
        sllv    $v1, $a1, $a2
        or      $v1, $v1, $t1
        jr      $ra
1:      move    $v1, $v0
        li      $v0, 0
        jr      $ra

        .weak   __lshrdi3
__lshrdi3:
        srlv    $v1, $a1, $a2
        bltu    $a2, 32, $low_word
        move    $v0, $v1
        li      $v1, 0
        jr      $ra

        .weak   __ashrdi3
__ashrdi3:
        srav    $v1, $a1, $a2
        bltu    $a2, 32, $low_word
        move    $v0, $v1
        sra     $v1, $a1, 31
        jr      $ra

$low_word:
        not     $t0, $a2
        sll     $t1, $a1, 1
        sllv    $t1, $t1, $t0
        srlv    $v0, $a0, $a2
        or      $v0, $v0, $t1
        jr      $ra
