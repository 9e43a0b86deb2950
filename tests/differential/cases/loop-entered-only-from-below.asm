# The first way into the loop is folded away, so the edge back to it is the first to arrive.
#: observed_stack = "None"
li $t0, -2147483644
jal f
f:
blt $t0, $t0, middle
top:
addu $t9, $v0, $t3
middle:
bgtz $s7, top
