# sort(array, length): insertion sort of signed words.
sort:   sll   $t0, $a1, 2
        addu  $t0, $a0, $t0         # the end
        move  $t1, $a0              # the next word to insert
next:   beq   $t1, $t0, done
        lw    $t2, ($t1)
        move  $t3, $t1              # the gap
shift:  beq   $t3, $a0, insert
        lw    $t4, -4($t3)
        ble   $t4, $t2, insert
        sw    $t4, ($t3)
        addiu $t3, $t3, -4
        j     shift
insert: sw    $t2, ($t3)
        addiu $t1, $t1, 4
        j     next
done:   jr    $ra
