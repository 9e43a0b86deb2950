## A label becomes the displacement, and the shift is done on the wide index
        .data
array:  .word   1, 2, 3, 4
        .text
main:   sll     $t0, $a0, 2
        lw      $v0, array($t0)
        jr      $ra
# check: iconst.i64 2
# nextln: ishl
# check: load.i32 v#+0x1001_0000

## A pointer and an index that is doubled twice are extended apart
main:   add     $t0, $a0, $a0
        add     $t0, $t0, $t0
        add     $t0, $a2, $t0
        lw      $v0, 8($t0)
        jr      $ra
# check: iconst.i64 2
# nextln: ishl
# check: load.i32 v#+8

## A multiplication by a power of two scales too
main:   li      $t0, 8
        mul     $t0, $a0, $t0
        addu    $t0, $a2, $t0
        lw      $v0, ($t0)
        jr      $ra
# check: iconst.i64 3
# nextln: ishl

## A constant taken from the index moves into the displacement
main:   addiu   $t0, $a0, -1
        sll     $t0, $t0, 2
        addu    $t0, $a2, $t0
        lw      $v0, ($t0)
        jr      $ra
# check: load.i32 v#-4

## One added to it does not, since the index is then often -1
#: call = [0xffffffff, 0, 0x10010000]
main:   addiu   $t0, $a0, 1
        sll     $t0, $t0, 2
        addu    $t0, $a2, $t0
        lw      $v0, ($t0)
        jr      $ra
# not: load.i32 v#+4

## A negative index traps, and the run ends in code that does not guess
#: call = [0xffffffff]
        .data
        .word   9
array:  .word   1
        .text
main:   sll     $t0, $a0, 2
        lw      $v0, array($t0)
        jr      $ra
# check: load.i32 v#+0x1001_0004

## Not where the index has been negative
#: call = [0xffffffff]
#: caution = { negative_at = [0x0040000c] }
        .data
        .word   9
array:  .word   1
        .text
main:   sll     $t0, $a0, 2
        lw      $v0, array($t0)
        jr      $ra
# not: load.i32 v#+0x1001_...

## Not anywhere, once too many have been
#: caution = { negative_anywhere = true }
        .data
array:  .word   1, 2, 3, 4
        .text
main:   sll     $t0, $a0, 2
        lw      $v0, array($t0)
        jr      $ra
# not: load.i32 v#+0x1001_...

## Not a displacement that would reach past the guard below memory
#: call = [0x50010000]
main:   li      $t0, -0x40000000
        addu    $t0, $a0, $t0
        lw      $v0, ($t0)
        jr      $ra
# not: load.i32 v#-0x4000_...
