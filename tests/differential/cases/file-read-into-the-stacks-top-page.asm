# The buffer runs on into the page that fast code conceals. The read must still take all its bytes.
        .data
name:   .asciiz "in"
        .text
        la      $a0, name
        li      $v0, 13
        syscall
        move    $a0, $v0
        addiu   $a1, $sp, -4
        li      $a2, 30
        li      $v0, 14
        syscall
