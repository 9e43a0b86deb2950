## A string that nothing stores to is constant
        .data
text:   .asciiz "hi"
word:   .word   0
        .text
main:   sw      $a0, word
        la      $a0, text
        li      $v0, 4
        syscall
        jr      $ra
# check: print_string of the constant string at 0x10010000

## Its address may come from an inlined caller
        .data
text:   .asciiz "hi"
        .text
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        la      $a0, text
        jal     f
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
f:      li      $v0, 4
        syscall
        jr      $ra
# check: constant string

## A store to its last byte, the NUL, makes it merely expected
        .data
text:   .asciiz "hi"
        .asciiz "there"
        .text
main:   sb      $a0, text+2
        la      $a0, text
        li      $v0, 4
        syscall
        jr      $ra
# check: expected string

## So does a store through a pointer
        .data
text:   .asciiz "hi"
        .text
main:   sb      $a0, ($a2)
        la      $a0, text
        li      $v0, 4
        syscall
        jr      $ra
# check: expected string

## So does a syscall that writes memory
#: input = "no\n"
        .data
text:   .asciiz "hi"
        .text
main:   la      $a0, text
        li      $v0, 8
        syscall
        li      $v0, 4
        syscall
        jr      $ra
# check: expected string

## So does a stack in memory, since $sp may point anywhere
#: observed_stack = "All"
        .data
text:   .asciiz "hi"
        .text
main:   la      $a0, text
        li      $v0, 4
        syscall
        jr      $ra
# check: expected string

## So does an earlier run that found a string changed
#: caution = { changed_strings = true }
        .data
text:   .asciiz "hi"
        .text
main:   la      $a0, text
        li      $v0, 4
        syscall
        jr      $ra
# check: expected string

## Nothing is known of a string at an unknown address
        .data
text:   .asciiz "hi"
        .text
main:   move    $a0, $a2
        li      $v0, 4
        syscall
        jr      $ra
# check: syscall print_string
# not: string at

## A long string is left to the host
        .data
text:   .asciiz "0123456789012345678901234567890123456789012345678901234567890123"
        .text
main:   la      $a0, text
        li      $v0, 4
        syscall
        jr      $ra
# check: syscall print_string
# not: string at
