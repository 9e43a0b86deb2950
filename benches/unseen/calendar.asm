# Two switches through jump tables, with the date in named variables: steps through n days from
# 1 January 1900, keeping a bank balance and counting the Fridays that fall on a 13th.

        .data
day:    .word   1
month:  .word   1
year:   .word   1900
weekday: .word  0                       # Monday
balance: .word  0
unlucky: .word  0
months: .word   long, feb, long, short, long, short, long, long, short, long, short, long
days:   .word   monday, midweek, wednesday, midweek, friday, saturday, sunday
slash:  .asciiz "/"
text1:  .asciiz "\nBalance: "
text2:  .asciiz "\nFridays the 13th: "
text3:  .asciiz "\n"

        .text
        .globl  main
main:
        li      $v0, 5
        syscall
        move    $s0, $v0
loop:
        beqz    $s0, done
        jal     spend
        jal     tomorrow
        addi    $s0, $s0, -1
        j       loop
done:
        lw      $a0, day
        la      $a1, slash
        jal     print
        lw      $a0, month
        la      $a1, slash
        jal     print
        lw      $a0, year
        la      $a1, text1
        jal     print
        lw      $a0, balance
        la      $a1, text2
        jal     print
        lw      $a0, unlucky
        la      $a1, text3
        jal     print
        li      $v0, 10
        syscall

print:
        li      $v0, 1
        syscall
        move    $a0, $a1
        li      $v0, 4
        syscall
        jr      $ra

# The day's business.
spend:
        lw      $t0, weekday
        lw      $t1, balance
        lw      $t2, day
        sll     $t0, $t0, 2
        lw      $t0, days($t0)
        jr      $t0
monday:
        addi    $t1, $t1, -45
        j       spent
wednesday:
        sub     $t1, $t1, $t2           # and on as on any other day
midweek:
        addi    $t1, $t1, -12
        j       spent
friday:
        addi    $t1, $t1, 400
        bne     $t2, 13, spent
        lw      $t3, unlucky
        addi    $t3, $t3, 1
        sw      $t3, unlucky
        j       spent
saturday:
        div     $t3, $t1, 10
        sub     $t1, $t1, $t3
        j       spent
sunday:
        blt     $t1, 2500, spent
        addi    $t1, $t1, -100
spent:
        sw      $t1, balance
        jr      $ra

tomorrow:
        addi    $sp, $sp, -4
        sw      $ra, 0($sp)
        lw      $t0, weekday
        addi    $t0, $t0, 1
        li      $t1, 7
        div     $t0, $t1
        mfhi    $t0
        sw      $t0, weekday
        lw      $a0, month
        lw      $a1, year
        jal     daysInMonth
        lw      $t0, day
        addi    $t0, $t0, 1
        ble     $t0, $v0, setDay
        li      $t0, 1
        lw      $t1, month
        addi    $t1, $t1, 1
        ble     $t1, 12, setMonth
        li      $t1, 1
        lw      $t2, year
        addi    $t2, $t2, 1
        sw      $t2, year
setMonth:
        sw      $t1, month
setDay:
        sw      $t0, day
        lw      $ra, 0($sp)
        addi    $sp, $sp, 4
        jr      $ra

# daysInMonth(month, year)
daysInMonth:
        blt     $a0, 1, invalid
        bgt     $a0, 12, invalid
        la      $t0, months
        addi    $t1, $a0, -1
        mul     $t1, $t1, 4
        add     $t0, $t0, $t1
        lw      $t0, 0($t0)
        jr      $t0
long:
        li      $v0, 31
        jr      $ra
short:
        li      $v0, 30
        jr      $ra
feb:
        addi    $sp, $sp, -4
        sw      $ra, 0($sp)
        move    $a0, $a1
        jal     isLeap
        addi    $v0, $v0, 28
        lw      $ra, 0($sp)
        addi    $sp, $sp, 4
        jr      $ra
invalid:
        li      $v0, 0
        jr      $ra

isLeap:
        li      $v0, 0
        rem     $t0, $a0, 4
        bnez    $t0, leapKnown
        rem     $t0, $a0, 100
        bnez    $t0, leap
        rem     $t0, $a0, 400
        bnez    $t0, leapKnown
leap:
        li      $v0, 1
leapKnown:
        jr      $ra
