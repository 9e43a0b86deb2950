# says: division by zero
# says: $t0 = 7, $t1 = 0
# says: in this call of the macro `ratio`
# says: $t1 gets its value here
.macro ratio(%a, %b)
        div $v0, %a, %b         # <- here
.end_macro
main:   li $t0, 7
        li $t1, 0
        ratio($t0, $t1)
