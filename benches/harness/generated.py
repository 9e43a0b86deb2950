"""Generates programs of any length. Each reads a number of turns, and runs nearly all its code in each."""

import random

PIECE = 10  # instructions
FUNCTION = 50  # instructions: four pieces, a frame and the call

START = """\
.data
cells:  .space 256
.text
.globl main
main:   li    $v0, 5
        syscall
        move  $s7, $v0
        la    $s6, cells
turn:
"""
END = """\
        addi  $s7, $s7, -1
        blez  $s7, done
        j     turn
done:   move  $a0, $v1
        li    $v0, 1
        syscall
        li    $v0, 10
        syscall
"""


def piece(index: int) -> str:
    """Arithmetic, memory and a branch, folded into $v1."""
    chance = random.Random(index)
    a, b, c = (f"$t{number}" for number in chance.sample(range(8), 3))
    return f"""\
        lw    {a}, {4 * chance.randrange(64)}($s6)
        andi  {b}, $v1, {chance.randrange(1, 4096)}     # keep it small
        addi  {b}, {b}, {chance.randrange(100)}
        {chance.choice(["addu", "subu", "xor "])}  {c}, {a}, {b}
        beq   {a}, {b}, skip{index}
        sll   {a}, {c}, {chance.randrange(1, 8)}
        addu  $v1, $v1, {a}
skip{index}:
        srl   {b}, {c}, {chance.randrange(1, 8)}
        xor   $v1, $v1, {b}
        sw    {c}, {4 * chance.randrange(64)}($s6)
"""


def function(index: int) -> str:
    body = "".join(piece(4 * index + part) for part in range(4))
    return f"""\
step{index}:
        addi  $sp, $sp, -8
        sw    $ra, 4($sp)
        sw    $s0, 0($sp)
        move  $s0, $v1
{body}\
        addu  $v1, $v1, $s0
        lw    $s0, 0($sp)
        lw    $ra, 4($sp)
        addi  $sp, $sp, 8
        jr    $ra
"""


def one_function(instructions: int) -> str:
    return START + "".join(map(piece, range(instructions // PIECE))) + END


def many_functions(instructions: int) -> str:
    indices = range(instructions // FUNCTION)
    return START + "".join(f"        jal   step{index}\n" for index in indices) + END + "".join(map(function, indices))
