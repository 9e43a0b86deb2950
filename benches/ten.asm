# Ten machine instructions: what is timed is starting and stopping.
.text
.globl main
main:
        li      $t0, 20
        li      $t1, 22
        add     $a0, $t0, $t1
        li      $v0, 1
        syscall
        li      $a0, 10
        li      $v0, 11
        syscall
        li      $v0, 10
        syscall
