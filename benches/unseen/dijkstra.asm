# Dijkstra's algorithm on an adjacency matrix, with every array indexed as label($t): the shortest
# paths among 100 towns, from n starting towns in turn. One road changes after each.

.data
roads:    .space 40000      # 0 means no road
dist:     .space 400
visited:  .space 100
msg:      .asciiz "Total distance: "
nl:       .asciiz "\n"

.text
.globl main
main:
    li $v0, 5
    syscall
    move $s7, $v0

    li $t0, 0
    li $t1, 17              # seed
make_roads:
    mul $t1, $t1, 75
    addi $t1, $t1, 74
    li $t2, 65537
    div $t1, $t2
    mfhi $t1
    andi $t3, $t1, 255
    blt $t3, 60, keep_road
    li $t3, 0
keep_road:
    sw $t3, roads($t0)
    addi $t0, $t0, 4
    blt $t0, 40000, make_roads

    li $s6, 0               # total
    li $s5, 0               # round
next_round:
    bge $s5, $s7, finish
    rem $a0, $s5, 100
    jal dijkstra
    li $t0, 0
add_up:
    lw $t1, dist($t0)
    add $s6, $s6, $t1
    addi $t0, $t0, 4
    blt $t0, 400, add_up
    rem $s6, $s6, 1000003
    rem $t0, $s6, 10000
    sll $t0, $t0, 2
    andi $t1, $s5, 63
    sw $t1, roads($t0)
    addi $s5, $s5, 1
    j next_round

finish:
    li $v0, 4
    la $a0, msg
    syscall
    li $v0, 1
    move $a0, $s6
    syscall
    li $v0, 4
    la $a0, nl
    syscall
    li $v0, 10
    syscall

# dijkstra(start)
dijkstra:
    addi $sp, $sp, -8
    sw $ra, 0($sp)
    sw $s0, 4($sp)
    li $t0, 0
    li $t2, 99999
init:
    sll $t1, $t0, 2
    sw $t2, dist($t1)
    sb $zero, visited($t0)
    addi $t0, $t0, 1
    blt $t0, 100, init
    sll $t1, $a0, 2
    sw $zero, dist($t1)
visit:
    jal closest
    bltz $v0, dijkstra_end
    move $s0, $v0
    li $t0, 1
    sb $t0, visited($s0)
    sll $t0, $s0, 2
    lw $t7, dist($t0)
    li $t1, 0
relax:
    mul $t2, $s0, 100
    add $t2, $t2, $t1
    sll $t2, $t2, 2
    lw $t3, roads($t2)
    beq $t3, $zero, relax_next
    add $t3, $t3, $t7
    sll $t4, $t1, 2
    lw $t5, dist($t4)
    bge $t3, $t5, relax_next
    sw $t3, dist($t4)
relax_next:
    addi $t1, $t1, 1
    blt $t1, 100, relax
    j visit
dijkstra_end:
    lw $ra, 0($sp)
    lw $s0, 4($sp)
    addi $sp, $sp, 8
    jr $ra

# Returns the nearest town not yet visited, or -1.
closest:
    li $v0, -1
    li $t9, 99999
    li $t0, 0
closest_loop:
    beq $t0, 100, closest_end
    lb $t1, visited($t0)
    bnez $t1, closest_next
    sll $t1, $t0, 2
    lw $t2, dist($t1)
    bge $t2, $t9, closest_next
    move $t9, $t2
    move $v0, $t0
closest_next:
    addi $t0, $t0, 1
    j closest_loop
closest_end:
    jr $ra
