# In a cycle of calls, a slot that a callee reads before writing it is no slot of its caller.
#: observed_stack = "None"
addiu $sp, $sp, -24
la $ra, done_7
done_7:
bleu $t2, $a0, skip_9
jal exit_1
skip_9:
jal f1
exit_1:
lw $ra, 20($sp)
li $v0, 10
syscall
f1:
addiu $sp, $sp, -32
sw $ra, 28($sp)
jalr $t8
