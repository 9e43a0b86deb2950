# A trie on the heap: counts n random words of up to five letters, each spelled into a buffer on the
# stack. After every 8192 words, a recursive walk adds up the lengths of all so far.
#
# A node is a count and then eight children, for the letters a to h.

.data
root:   .word 0
state:  .word 12345

.text
.globl main
main:
    addiu $sp, $sp, -8          # the word
    li    $v0, 5
    syscall
    move  $s0, $v0
    li    $s1, 0                # checksum
    jal   new_node
    sw    $v0, root
main_loop:
    move  $a0, $sp
    jal   make_word
    lw    $a0, root
    move  $a1, $sp
    jal   insert
    addu  $s1, $s1, $v0
    addiu $s0, $s0, -1
    andi  $t0, $s0, 8191
    bnez  $t0, main_loop
    lw    $a0, root
    li    $a1, 0
    jal   letters
    xor   $s1, $s1, $v0
    bnez  $s0, main_loop

    move  $a0, $s1
    li    $v0, 1
    syscall
    li    $a0, 10
    li    $v0, 11
    syscall
    addiu $sp, $sp, 8
    li    $v0, 10
    syscall

# void make_word(char *buffer)
make_word:
    lw    $t0, state
    li    $t1, 214013
    mul   $t0, $t0, $t1
    li    $t1, 2531011
    addu  $t0, $t0, $t1
    sw    $t0, state
    srl   $t1, $t0, 30
    addiu $t1, $t1, 2           # length
    srl   $t0, $t0, 14
make_word_loop:
    andi  $t2, $t0, 7
    addiu $t2, $t2, 97
    sb    $t2, 0($a0)
    addiu $a0, $a0, 1
    srl   $t0, $t0, 3
    addiu $t1, $t1, -1
    bnez  $t1, make_word_loop
    sb    $0, 0($a0)
    jr    $ra

# node *new_node()
new_node:
    li    $a0, 36
    li    $v0, 9
    syscall
    move  $t0, $v0
    addiu $t1, $v0, 36
new_node_clear:
    sw    $0, 0($t0)
    addiu $t0, $t0, 4
    bltu  $t0, $t1, new_node_clear
    jr    $ra

# int insert(node *root, char *word): returns how often the word has now been seen.
insert:
    addiu $sp, $sp, -16
    sw    $ra, 12($sp)
    sw    $s0, 8($sp)
    sw    $s1, 4($sp)
    sw    $s2, 0($sp)
    move  $s0, $a0
    move  $s1, $a1
insert_loop:
    lbu   $t0, 0($s1)
    beqz  $t0, insert_done
    addiu $t0, $t0, -97
    sll   $t0, $t0, 2
    addu  $s2, $s0, $t0
    lw    $s0, 4($s2)
    bnez  $s0, insert_next
    jal   new_node
    sw    $v0, 4($s2)
    move  $s0, $v0
insert_next:
    addiu $s1, $s1, 1
    j     insert_loop
insert_done:
    lw    $v0, 0($s0)
    addiu $v0, $v0, 1
    sw    $v0, 0($s0)
    lw    $ra, 12($sp)
    lw    $s0, 8($sp)
    lw    $s1, 4($sp)
    lw    $s2, 0($sp)
    addiu $sp, $sp, 16
    jr    $ra

# int letters(node *node, int depth)
letters:
    bnez  $a0, letters_node
    li    $v0, 0
    jr    $ra
letters_node:
    addiu $sp, $sp, -20
    sw    $ra, 16($sp)
    sw    $s0, 12($sp)
    sw    $s1, 8($sp)
    sw    $s2, 4($sp)
    sw    $s3, 0($sp)
    move  $s0, $a0
    move  $s1, $a1
    lw    $t0, 0($s0)
    mul   $s2, $t0, $s1
    li    $s3, 0
letters_loop:
    sll   $t0, $s3, 2
    addu  $t0, $t0, $s0
    lw    $a0, 4($t0)
    addiu $a1, $s1, 1
    jal   letters
    addu  $s2, $s2, $v0
    addiu $s3, $s3, 1
    blt   $s3, 8, letters_loop
    move  $v0, $s2
    lw    $ra, 16($sp)
    lw    $s0, 12($sp)
    lw    $s1, 8($sp)
    lw    $s2, 4($sp)
    lw    $s3, 0($sp)
    addiu $sp, $sp, 20
    jr    $ra
