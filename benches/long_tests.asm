# Functions that keep a grader busy: two that are right but slow, two that loop for ever and
# two that recurse for ever.

        .text
# fib(n)
fib:    move    $v0, $a0
        blt     $a0, 2, fib_done
        addi    $sp, $sp, -12
        sw      $ra, 0($sp)
        sw      $a0, 4($sp)
        addi    $a0, $a0, -1
        jal     fib
        sw      $v0, 8($sp)
        lw      $a0, 4($sp)
        addi    $a0, $a0, -2
        jal     fib
        lw      $t0, 8($sp)
        add     $v0, $v0, $t0
        lw      $ra, 0($sp)
        addi    $sp, $sp, 12
fib_done:
        jr      $ra

# choose(n, k), by Pascal's rule.
choose: addi    $sp, $sp, -16
        sw      $ra, 12($sp)
        sw      $s0, 8($sp)
        sw      $s1, 4($sp)
        sw      $s2, 0($sp)
        li      $v0, 1
        beqz    $a1, choose_done
        beq     $a0, $a1, choose_done
        addi    $s0, $a0, -1
        move    $s1, $a1
        move    $a0, $s0
        jal     choose
        move    $s2, $v0
        move    $a0, $s0
        addi    $a1, $s1, -1
        jal     choose
        add     $v0, $v0, $s2
choose_done:
        lw      $ra, 12($sp)
        lw      $s0, 8($sp)
        lw      $s1, 4($sp)
        lw      $s2, 0($sp)
        addi    $sp, $sp, 16
        jr      $ra

# length(text), which forgets to move its pointer.
length: li      $v0, 0
length_loop:
        lb      $t0, 0($a0)
        beqz    $t0, length_done
        addi    $v0, $v0, 1
        j       length_loop
length_done:
        jr      $ra

# steps(n), the length of Collatz's sequence, which waits for 0 in place of 1.
steps:  addi    $sp, $sp, -4
        sw      $ra, 0($sp)
        li      $v1, 0
steps_loop:
        jal     next
        move    $a0, $v0
        addi    $v1, $v1, 1
        bnez    $a0, steps_loop
        move    $v0, $v1
        lw      $ra, 0($sp)
        addi    $sp, $sp, 4
        jr      $ra

next:   andi    $t0, $a0, 1
        srl     $v0, $a0, 1
        beqz    $t0, next_done
        mul     $v0, $a0, 3
        addi    $v0, $v0, 1
next_done:
        jr      $ra

# factorial(n), which has no base case.
factorial:
        addi    $sp, $sp, -8
        sw      $ra, 4($sp)
        sw      $a0, 0($sp)
        addi    $a0, $a0, -1
        jal     factorial
        lw      $a0, 0($sp)
        mul     $v0, $v0, $a0
        lw      $ra, 4($sp)
        addi    $sp, $sp, 8
        jr      $ra

# power(x, n), which halves n into the wrong register.
power:  li      $v0, 1
        beqz    $a1, power_done
        addi    $sp, $sp, -12
        sw      $ra, 8($sp)
        sw      $a0, 4($sp)
        sw      $a1, 0($sp)
        srl     $t0, $a1, 1
        jal     power
        mul     $v0, $v0, $v0
        lw      $a1, 0($sp)
        lw      $a0, 4($sp)
        andi    $t0, $a1, 1
        beqz    $t0, power_even
        mul     $v0, $v0, $a0
power_even:
        lw      $ra, 8($sp)
        addi    $sp, $sp, 12
power_done:
        jr      $ra
