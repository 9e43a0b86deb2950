# Linked lists with a free list: n times, inserts 200 keys in order, reverses the list, and
# hashes and frees its nodes.

.eqv KEY 0
.eqv NEXT 4

.data
head: .word 0
spare: .word 0

.text
.globl main
main:
        li      $v0, 5
        syscall
        move    $s0, $v0
        li      $s1, 11
        li      $s2, 0
round:
        li      $s3, 200
grow:
        mul     $s1, $s1, 1664525
        addiu   $s1, $s1, 12345
        srl     $a0, $s1, 20
        jal     insert
        addi    $s3, $s3, -1
        bnez    $s3, grow
        lw      $a0, head
        jal     reverse
        move    $t0, $v0
drain:
        beqz    $t0, drained
        lw      $t1, KEY($t0)
        mul     $s2, $s2, 31
        addu    $s2, $s2, $t1
        lw      $t2, NEXT($t0)
        lw      $t3, spare
        sw      $t3, NEXT($t0)
        sw      $t0, spare
        move    $t0, $t2
        j       drain
drained:
        sw      $zero, head
        addi    $s0, $s0, -1
        bnez    $s0, round
        move    $a0, $s2
        li      $v0, 1
        syscall
        li      $v0, 11
        li      $a0, 10
        syscall
        li      $v0, 10
        syscall

new_node:
        lw      $v0, spare
        beqz    $v0, from_heap
        lw      $t0, NEXT($v0)
        sw      $t0, spare
        jr      $ra
from_heap:
        li      $a0, 8
        li      $v0, 9
        syscall
        jr      $ra

insert:
        addi    $sp, $sp, -8
        sw      $ra, 0($sp)
        sw      $a0, 4($sp)
        jal     new_node
        lw      $a0, 4($sp)
        sw      $a0, KEY($v0)
        li      $t0, 0
        lw      $t1, head
walk:
        beqz    $t1, link
        lw      $t2, KEY($t1)
        bge     $t2, $a0, link
        move    $t0, $t1
        lw      $t1, NEXT($t1)
        j       walk
link:
        sw      $t1, NEXT($v0)
        beqz    $t0, at_head
        sw      $v0, NEXT($t0)
        j       inserted
at_head:
        sw      $v0, head
inserted:
        lw      $ra, 0($sp)
        addi    $sp, $sp, 8
        jr      $ra

reverse:
        li      $v0, 0
turn:
        beqz    $a0, turned
        lw      $t0, NEXT($a0)
        sw      $v0, NEXT($a0)
        move    $v0, $a0
        move    $a0, $t0
        j       turn
turned:
        jr      $ra
