# Floating point: escape times over an n x n grid in doubles, and for each row the root
# mean square of its escape times in singles.

.data
left:   .double -2.0
top:    .double -1.25
span:   .double 2.5
four:   .double 4.0
scale:  .float 100.0

.text
.globl main
main:
    li      $v0, 5
    syscall
    move    $s0, $v0
    mtc1    $s0, $f0
    cvt.d.w $f2, $f0
    cvt.s.w $f26, $f0           # n as a single
    l.d     $f4, span
    div.d   $f20, $f4, $f2      # step
    li      $s1, 0              # row
rows:
    mtc1    $s1, $f0
    cvt.d.w $f0, $f0
    mul.d   $f0, $f0, $f20
    l.d     $f2, top
    add.d   $f22, $f0, $f2      # y
    mtc1    $zero, $f24         # the sum of squares
    li      $s2, 0              # column
columns:
    mtc1    $s2, $f0
    cvt.d.w $f0, $f0
    mul.d   $f0, $f0, $f20
    l.d     $f2, left
    add.d   $f12, $f0, $f2
    mov.d   $f14, $f22
    jal     escape
    mtc1    $v0, $f0
    cvt.s.w $f0, $f0
    mul.s   $f0, $f0, $f0
    add.s   $f24, $f24, $f0
    addi    $s2, $s2, 1
    blt     $s2, $s0, columns

    div.s   $f0, $f24, $f26
    sqrt.s  $f0, $f0
    l.s     $f2, scale
    mul.s   $f0, $f0, $f2
    trunc.w.s $f0, $f0
    mfc1    $a0, $f0
    li      $v0, 1
    syscall
    li      $a0, 10
    li      $v0, 11
    syscall
    addi    $s1, $s1, 1
    blt     $s1, $s0, rows
    li      $v0, 10
    syscall

# escape(x in $f12, y in $f14): iterations before |z| > 2, at most 100
escape:
    mov.d   $f4, $f12           # re
    mov.d   $f6, $f14           # im
    l.d     $f18, four
    li      $v0, 0
iterate:
    mul.d   $f8, $f4, $f4
    mul.d   $f10, $f6, $f6
    add.d   $f16, $f8, $f10
    c.le.d  $f16, $f18
    bc1f    escaped
    mul.d   $f6, $f4, $f6
    add.d   $f6, $f6, $f6
    add.d   $f6, $f6, $f14
    sub.d   $f4, $f8, $f10
    add.d   $f4, $f4, $f12
    addi    $v0, $v0, 1
    blt     $v0, 100, iterate
escaped:
    jr      $ra
