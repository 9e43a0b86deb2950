# Doubles across calls: Simpson's rule on 2n strips for x sin x over [0, 3], with the sine
# summed as a Taylor series.

.data
limit: .double 3.0
two: .double 2.0
four: .double 4.0
epsilon: .double 1.0e-12
scale: .double 1.0e8

.text
.globl main
main:
        li      $v0, 5
        syscall
        sll     $s0, $v0, 1
        mtc1    $s0, $f4
        cvt.d.w $f4, $f4
        l.d     $f12, limit
        div.d   $f20, $f12, $f4
        jal     curve
        mov.d   $f22, $f0
        li      $s1, 1
strip:
        bge     $s1, $s0, finish
        mtc1    $s1, $f4
        cvt.d.w $f4, $f4
        mul.d   $f12, $f4, $f20
        jal     curve
        andi    $t0, $s1, 1
        beqz    $t0, even
        l.d     $f4, four
        j       weigh
even:
        l.d     $f4, two
weigh:
        mul.d   $f0, $f0, $f4
        add.d   $f22, $f22, $f0
        addi    $s1, $s1, 1
        j       strip
finish:
        mul.d   $f22, $f22, $f20
        l.d     $f4, limit
        div.d   $f22, $f22, $f4
        l.d     $f4, scale
        mul.d   $f22, $f22, $f4
        trunc.w.d $f4, $f22
        mfc1    $a0, $f4
        li      $v0, 1
        syscall
        li      $v0, 11
        li      $a0, 10
        syscall
        li      $v0, 10
        syscall

curve:
        addi    $sp, $sp, -12
        sw      $ra, 8($sp)
        swc1    $f12, 0($sp)
        swc1    $f13, 4($sp)
        jal     sine
        lwc1    $f4, 0($sp)
        lwc1    $f5, 4($sp)
        mul.d   $f0, $f0, $f4
        lw      $ra, 8($sp)
        addi    $sp, $sp, 12
        jr      $ra

sine:
        mov.d   $f0, $f12
        mov.d   $f4, $f12
        mul.d   $f6, $f12, $f12
        neg.d   $f6, $f6
        l.d     $f10, epsilon
        li      $t0, 2
term:
        addi    $t1, $t0, 1
        mul     $t1, $t1, $t0
        mtc1    $t1, $f8
        cvt.d.w $f8, $f8
        mul.d   $f4, $f4, $f6
        div.d   $f4, $f4, $f8
        add.d   $f0, $f0, $f4
        addi    $t0, $t0, 2
        abs.d   $f8, $f4
        c.lt.d  $f8, $f10
        bc1f    term
        jr      $ra
