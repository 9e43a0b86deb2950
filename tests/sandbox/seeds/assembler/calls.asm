        .macro  print(%service, %value)
        move    $a0, %value
        li      $v0, %service
        syscall
        .end_macro

        .data
table:  .word   7:3, main
text:   .asciiz "hi\n"
real:   .double 1.5

        .text
main:   li      $v0, 5
        syscall
        andi    $a0, $v0, 7
        jal     sum
        sw      $v0, table
        print(1, $v0)
        l.d     $f2, real
        lw      $t0, 1($sp)

sum:    addi    $sp, $sp, -8
        sw      $ra, 4($sp)
        sw      $a0, 0($sp)
        li      $v0, 0
        beqz    $a0, done
        addi    $a0, $a0, -1
        jal     sum
        lw      $t0, 0($sp)
        add     $v0, $v0, $t0
done:   lw      $ra, 4($sp)
        addi    $sp, $sp, 8
        jr      $ra
