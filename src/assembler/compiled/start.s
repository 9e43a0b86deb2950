# Runs a compiled program: calls main with argc, argv and envp as they are, and exits with its result.

        .globl  __start
__start:
        jal     main
        move    $a0, $v0
        li      $v0, 17
        syscall
