# Long arithmetic on decimal digits, one to a byte: n times, works out a factorial of about 200 and
# adds it to a running total. Prints the total.

        .data
product: .space 500
total:  .space 500

        .text
        .globl main
main:   li      $v0, 5
        syscall
        move    $s0, $v0
again:  andi    $a0, $s0, 15
        addi    $a0, $a0, 192
        jal     fact
        la      $a0, total
        la      $a1, product
        move    $a2, $v0
        jal     addTo
        sub     $s0, $s0, 1
        bgt     $s0, $0, again

        li      $t0, 499                # skip the leading zeros
skip:   lb      $t1, total($t0)
        bne     $t1, $0, show
        sub     $t0, $t0, 1
        j       skip
show:   lb      $a0, total($t0)
        li      $v0, 1
        syscall
        sub     $t0, $t0, 1
        bge     $t0, $0, show
        li      $a0, 10
        li      $v0, 11
        syscall
        li      $v0, 10
        syscall

# fact(k): leaves k! in product, and returns its length.
fact:   subu    $sp, $sp, 32
        sw      $ra, 20($sp)
        sw      $fp, 16($sp)
        addiu   $fp, $sp, 28
        sw      $a0, 0($fp)
        bgt     $a0, 1, recur
        li      $v0, 1
        sb      $v0, product
        j       leave
recur:  sub     $a0, $a0, 1
        jal     fact
        la      $a0, product
        move    $a1, $v0
        lw      $a2, 0($fp)
        jal     times
leave:  lw      $ra, 20($sp)
        lw      $fp, 16($sp)
        addiu   $sp, $sp, 32
        jr      $ra

# times(digits, length, factor): returns the new length.
times:  li      $t0, 0                  # index
        li      $t1, 0                  # carry
        li      $t9, 10
digit:  bge     $t0, $a1, spill
        add     $t2, $a0, $t0
        lb      $t3, 0($t2)
        mult    $t3, $a2
        mflo    $t3
        add     $t3, $t3, $t1
        div     $t3, $t9
        mfhi    $t3
        mflo    $t1
        sb      $t3, 0($t2)
        addi    $t0, $t0, 1
        j       digit
spill:  beq     $t1, $0, timed
        div     $t1, $t9
        mfhi    $t3
        mflo    $t1
        add     $t2, $a0, $t0
        sb      $t3, 0($t2)
        addi    $t0, $t0, 1
        j       spill
timed:  move    $v0, $t0
        jr      $ra

# addTo(sum, digits, length)
addTo:  li      $t1, 0
column: lb      $t2, 0($a0)
        add     $t2, $t2, $t1
        ble     $a2, $0, carry
        lb      $t3, 0($a1)
        add     $t2, $t2, $t3
carry:  sge     $t1, $t2, 10
        beq     $t1, $0, store
        sub     $t2, $t2, 10
store:  sb      $t2, 0($a0)
        addi    $a0, $a0, 1
        addi    $a1, $a1, 1
        sub     $a2, $a2, 1
        bgt     $a2, $0, column
        bne     $t1, $0, column
        jr      $ra
