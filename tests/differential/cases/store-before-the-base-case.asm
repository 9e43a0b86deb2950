# Trying the base case before the call must not make the store twice.
#: observed_stack = "None"
.data
calls: .word 0
.text
li $a0, 12
jal f
lw $a0, calls
li $v0, 1
syscall
li $v0, 10
syscall
f:
lw $t0, calls
addiu $t0, $t0, 1
sw $t0, calls
blez $a0, done
addiu $sp, $sp, -4
sw $ra, 0($sp)
addiu $a0, $a0, -1
jal f
addiu $a1, $a1, 1
sw $a1, calls+4
lw $ra, 0($sp)
addiu $sp, $sp, 4
done:
jr $ra
