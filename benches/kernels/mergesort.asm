# Arrays on the stack: n times, merge sorts 1000 words in main's frame. Each merge takes
# a buffer of just the size it needs off $sp, and registers are pushed one at a time.

.text
.globl main
main:
    li    $v0, 5
    syscall
    move  $s0, $v0              # rounds
    addi  $sp, $sp, -4000       # int data[1000]
    li    $s1, 88172645         # xorshift state
    li    $s2, 0                # checksum
main_round:
    move  $t0, $sp
    addi  $t1, $sp, 4000
main_fill:
    sll   $t2, $s1, 13
    xor   $s1, $s1, $t2
    srl   $t2, $s1, 17
    xor   $s1, $s1, $t2
    sll   $t2, $s1, 5
    xor   $s1, $s1, $t2
    sw    $s1, 0($t0)
    addi  $t0, $t0, 4
    bne   $t0, $t1, main_fill
    move  $a0, $sp
    li    $a1, 1000
    jal   sort
    lw    $t0, 400($sp)
    addu  $s2, $s2, $t0
    lw    $t0, 2000($sp)
    xor   $s2, $s2, $t0
    addi  $s0, $s0, -1
    bgtz  $s0, main_round
    addi  $sp, $sp, 4000
    move  $a0, $s2
    li    $v0, 1
    syscall
    li    $a0, 10
    li    $v0, 11
    syscall
    li    $v0, 10
    syscall

# sort(array, count)
sort:
    slti  $t0, $a1, 2
    bnez  $t0, sort_return
    addi  $sp, $sp, -4
    sw    $ra, 0($sp)
    addi  $sp, $sp, -4
    sw    $a0, 0($sp)
    addi  $sp, $sp, -4
    sw    $a1, 0($sp)
    srl   $a1, $a1, 1
    jal   sort
    lw    $a1, 0($sp)
    lw    $a0, 4($sp)
    srl   $t0, $a1, 1
    sub   $a1, $a1, $t0
    sll   $t0, $t0, 2
    add   $a0, $a0, $t0
    jal   sort
    lw    $a2, 0($sp)
    addi  $sp, $sp, 4
    lw    $a0, 0($sp)
    addi  $sp, $sp, 4
    srl   $a1, $a2, 1
    jal   merge
    lw    $ra, 0($sp)
    addi  $sp, $sp, 4
sort_return:
    jr    $ra

# merge(array, half, count)
merge:
    sll   $t9, $a2, 2
    sub   $sp, $sp, $t9         # int buffer[count]
    move  $t0, $a0              # left
    sll   $t1, $a1, 2
    add   $t1, $a0, $t1         # right
    move  $t2, $t1              # middle
    add   $t3, $a0, $t9         # end
    move  $t4, $sp              # out
merge_loop:
    beq   $t0, $t2, merge_copy
    lw    $t5, 0($t0)
    beq   $t1, $t3, merge_left
    lw    $t6, 0($t1)
    ble   $t5, $t6, merge_left
    sw    $t6, 0($t4)
    addi  $t1, $t1, 4
    j     merge_next
merge_left:
    sw    $t5, 0($t4)
    addi  $t0, $t0, 4
merge_next:
    addi  $t4, $t4, 4
    j     merge_loop
merge_copy:                     # What is left of the right half is already in place.
    move  $t0, $sp
merge_back:
    lw    $t5, 0($t0)
    sw    $t5, 0($a0)
    addi  $t0, $t0, 4
    addi  $a0, $a0, 4
    bne   $t0, $t4, merge_back
    add   $sp, $sp, $t9
    jr    $ra
