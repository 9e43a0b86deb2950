## A return to the grandparent becomes its parent's return
main:   move    $s7, $ra
        jal     parent
        jr      $s7
parent: addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     child
        li      $v0, 1
child:  li      $v0, 2
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
# check: function# parent
# not: call function
# check: switch target
# not: function# child

## A caller may pop its callee's frame
main:   move    $s7, $ra
        jal     pushes
        lw      $v0, ($sp)
        addiu   $sp, $sp, 4
        jr      $s7
pushes: addiu   $sp, $sp, -4
        sw      $a0, ($sp)
        jr      $ra
# check: function# main
# not: call function
# check: $v0 = load word 0($sp)
# not: function# pushes

## A recursion whose base case keeps its frame becomes a loop
main:   move    $s7, $ra
        jal     down
        jr      $s7
down:   addi    $sp, $sp, -4
        sw      $ra, ($sp)
        beqz    $a0, base
        addi    $a0, $a0, -1
        jal     down
        lw      $ra, ($sp)
        addi    $sp, $sp, 4
base:   jr      $ra
# check: function# main
# not: call function
# check: switch target
# not: function# down

## `jal` as a jump does not fill the host's stack
main:   jal     again
again:  addiu   $a0, $a0, -1
        beqz    $a0, done
        jal     again
done:   li      $v0, 10
        syscall
# check: function# main
# not: call function

## A function that has lost `$ra` returns into itself
main:   move    $s7, $ra
        jal     loses
loses:  jal     leaf
        addiu   $a0, $a0, -1
        beqz    $a0, out
        jr      $ra
out:    jr      $s7
leaf:   jr      $ra
# check: function# main
# check: switch target
# not: function# loses

## Not an ordinary function
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     leaf
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
leaf:   jr      $ra
# not: switch
# check: function# leaf

## Not a callee that pops its arguments
main:   addiu   $sp, $sp, -8
        sw      $ra, 4($sp)
        sw      $a0, ($sp)
        jal     pops
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
pops:   lw      $v0, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
# not: switch
# check: function# pops

## Not one that pushes in one loop and pops in another
main:   addiu   $sp, $sp, -4
        sw      $ra, ($sp)
        jal     digits
        lw      $ra, ($sp)
        addiu   $sp, $sp, 4
        jr      $ra
digits: move    $t0, $a0
push:   addiu   $sp, $sp, -4
        addiu   $t0, $t0, -1
        bgtz    $t0, push
pop:    beqz    $a0, done
        addiu   $sp, $sp, 4
        addiu   $a0, $a0, -1
        j       pop
done:   jr      $ra
# not: switch
# check: function# digits

## Not one that keeps `$ra` in static data
main:   sw      $ra, ($a2)
        jal     leaf
        lw      $ra, ($a2)
        jr      $ra
leaf:   jr      $ra
# not: switch
# check: function# leaf
