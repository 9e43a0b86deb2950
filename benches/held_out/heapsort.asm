# Heap sort with the textbook's swap procedure: n times, sorts 1000 words taken from sbrk.

.text
.globl main
main:
        li      $v0, 5
        syscall
        move    $s7, $v0
        li      $a0, 4000
        li      $v0, 9
        syscall
        move    $s6, $v0
        li      $s5, 1
        li      $s4, 0
Round:
        move    $t0, $s6
        addi    $t1, $s6, 4000
Fill:
        li      $t2, 69069
        multu   $s5, $t2
        mflo    $s5
        addiu   $s5, $s5, 1
        srl     $t2, $s5, 16
        sw      $t2, 0($t0)
        addi    $t0, $t0, 4
        bne     $t0, $t1, Fill
        li      $s0, 499
Build:
        move    $a0, $s6
        move    $a1, $s0
        li      $a2, 1000
        jal     SiftDown
        addi    $s0, $s0, -1
        bgez    $s0, Build
        li      $s0, 999
Extract:
        move    $a0, $s6
        move    $a1, $zero
        move    $a2, $s0
        jal     Swap
        move    $a0, $s6
        move    $a1, $zero
        move    $a2, $s0
        jal     SiftDown
        addi    $s0, $s0, -1
        bgtz    $s0, Extract
        lw      $t0, 2000($s6)
        addu    $s4, $s4, $t0
        addi    $s7, $s7, -1
        bgtz    $s7, Round
        move    $a0, $s4
        li      $v0, 1
        syscall
        li      $v0, 11
        li      $a0, 10
        syscall
        li      $v0, 10
        syscall

# SiftDown(array, root, count)
SiftDown:
        addi    $sp, $sp, -20
        sw      $ra, 16($sp)
        sw      $s3, 12($sp)
        sw      $s2, 8($sp)
        sw      $s1, 4($sp)
        sw      $s0, 0($sp)
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
Sift:
        sll     $s3, $s1, 1
        addi    $s3, $s3, 1
        slt     $t0, $s3, $s2
        beq     $t0, $zero, Sifted
        addi    $t1, $s3, 1
        slt     $t0, $t1, $s2
        beq     $t0, $zero, Chosen
        sll     $t2, $s3, 2
        add     $t2, $s0, $t2
        lw      $t3, 0($t2)
        lw      $t4, 4($t2)
        slt     $t0, $t3, $t4
        beq     $t0, $zero, Chosen
        move    $s3, $t1
Chosen:
        sll     $t2, $s1, 2
        add     $t2, $s0, $t2
        lw      $t3, 0($t2)
        sll     $t2, $s3, 2
        add     $t2, $s0, $t2
        lw      $t4, 0($t2)
        slt     $t0, $t3, $t4
        beq     $t0, $zero, Sifted
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s3
        jal     Swap
        move    $s1, $s3
        j       Sift
Sifted:
        lw      $s0, 0($sp)
        lw      $s1, 4($sp)
        lw      $s2, 8($sp)
        lw      $s3, 12($sp)
        lw      $ra, 16($sp)
        addi    $sp, $sp, 20
        jr      $ra

Swap:
        sll     $t0, $a1, 2
        add     $t0, $a0, $t0
        sll     $t1, $a2, 2
        add     $t1, $a0, $t1
        lw      $t2, 0($t0)
        lw      $t3, 0($t1)
        sw      $t3, 0($t0)
        sw      $t2, 0($t1)
        jr      $ra
