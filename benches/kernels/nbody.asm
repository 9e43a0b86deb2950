# Single precision on an array of structs: n steps of six bodies under gravity in a plane,
# bouncing off walls. Prints where each ends along x, in thousandths.

        .data
#               x     y     vx    vy    mass
bodies: .float  0.0,  0.0,  0.0,  0.0,  9.0
        .float  2.0,  0.0,  0.0,  2.0,  1.0
        .float -3.0,  0.5,  0.25, -1.5, 0.5
        .float  0.5,  4.0, -1.25, 0.0,  0.75
        .float  1.0, -5.0,  1.0,  0.25, 1.5
        .float -6.0, -2.0,  0.5, -1.0,  0.25
dt:     .float  0.0078125
soften: .float  0.125
wall:   .float  8.0
scale:  .float  1000.0

        .text
        .globl  main
main:   li      $v0, 5
        syscall
        move    $s0, $v0
        la      $s1, bodies
        addiu   $s2, $s1, 120
        l.s     $f20, dt
tick:   move    $s3, $s1
each:   move    $s4, $s1
other:  beq     $s3, $s4, same
        move    $a0, $s3
        move    $a1, $s4
        jal     pull
same:   addiu   $s4, $s4, 20
        bne     $s4, $s2, other
        addiu   $s3, $s3, 20
        bne     $s3, $s2, each
        move    $s3, $s1
fly:    move    $a0, $s3
        jal     drift
        addiu   $a0, $s3, 4
        jal     drift
        addiu   $s3, $s3, 20
        bne     $s3, $s2, fly
        addiu   $s0, $s0, -1
        bgtz    $s0, tick
show:   l.s     $f0, 0($s1)
        l.s     $f2, scale
        mul.s   $f0, $f0, $f2
        trunc.w.s $f0, $f0
        mfc1    $a0, $f0
        li      $v0, 1
        syscall
        li      $a0, 10
        li      $v0, 11
        syscall
        addiu   $s1, $s1, 20
        bne     $s1, $s2, show
        li      $v0, 10
        syscall

# Body $a1 changes the velocity of body $a0.
pull:   l.s     $f4, 0($a1)
        l.s     $f5, 0($a0)
        sub.s   $f4, $f4, $f5           # dx
        l.s     $f6, 4($a1)
        l.s     $f7, 4($a0)
        sub.s   $f6, $f6, $f7           # dy
        mul.s   $f8, $f4, $f4
        mul.s   $f9, $f6, $f6
        add.s   $f8, $f8, $f9
        l.s     $f9, soften
        add.s   $f8, $f8, $f9
        sqrt.s  $f9, $f8
        mul.s   $f8, $f8, $f9           # distance cubed
        l.s     $f10, 16($a1)
        mul.s   $f10, $f10, $f20
        div.s   $f10, $f10, $f8
        mul.s   $f4, $f4, $f10
        l.s     $f5, 8($a0)
        add.s   $f5, $f5, $f4
        s.s     $f5, 8($a0)
        mul.s   $f6, $f6, $f10
        l.s     $f7, 12($a0)
        add.s   $f7, $f7, $f6
        s.s     $f7, 12($a0)
        jr      $ra

# Moves the coordinate at $a0. A wall sends the body back at half its speed.
drift:  l.s     $f4, 0($a0)
        l.s     $f5, 8($a0)
        mul.s   $f6, $f5, $f20
        add.s   $f4, $f4, $f6
        abs.s   $f6, $f4
        l.s     $f7, wall
        c.lt.s  $f7, $f6
        bc1t    bounce
        s.s     $f4, 0($a0)
        jr      $ra
bounce: li      $t0, -2
        mtc1    $t0, $f6
        cvt.s.w $f6, $f6
        div.s   $f5, $f5, $f6
        s.s     $f5, 8($a0)
        jr      $ra
