# Fast code conceals kernel data. The read must still take all its bytes, for the replay to find.
        .data
name:   .asciiz "in"
        .kdata
buffer: .space  16
        .text
        la      $a0, name
        li      $v0, 13
        syscall
        move    $a0, $v0
        la      $a1, buffer
        li      $a2, 12
        li      $v0, 14
        syscall
