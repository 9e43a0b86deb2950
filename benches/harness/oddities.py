"""Adds one odd but legal event to a program's text, before its work or after it."""

import re
from typing import NamedTuple

from . import generated
from .process import Failure

MAIN = re.compile(r"^\s*main:", re.MULTILINE)
EXIT = re.compile(r"\b(?:li|ori|addiu?)\s+\$(?:v0|2)[,\s]+(?:\$(?:zero|0)[,\s]+)?10\s*(?:#.*\s*)?syscall")
LARGE_FUNCTION = 8_000  # instructions

# Operands come from memory, so that no event is settled when the program is translated.
DATA = """
.data
.align 2
odd_zero:  .word 0
odd_three: .word 3
odd_cell:  .word 0
"""
HANDLER = """
.ktext 0x80000180
        mfc0  $k0, $14
        addiu $k0, $k0, 4
        mtc0  $k0, $14
        eret
"""


class Event(NamedTuple):
    code: str = ""  # Runs once. It may change $t8, $t9, $ra and $f30, but leaves $sp as it was.
    rest: str = ""  # Goes at the end of the text.
    dialect: str = "mars"  # One in which the event is legal.


NOTHING = Event()
BAD_LOAD = Event("lw $t8, odd_zero \n lw $t8, 0($t8)")
IDLE_HANDLER = Event(rest=HANDLER)
CAUGHT_FAULT = Event(BAD_LOAD.code, HANDLER)
EVENTS = {
    "A division by zero": Event(
        "lw $t8, odd_zero \n lw $t9, odd_three \n div $t9, $t8 \n mflo $t8 \n sw $t8, odd_cell"
    ),
    "A stored NaN": Event("l.s $f30, odd_zero \n div.s $f30, $f30, $f30 \n s.s $f30, odd_cell"),
    "A handler that never runs": IDLE_HANDLER,
    "A fault that a handler catches": CAUGHT_FAULT,
    "An access to 0xffff0000": Event("lui $t8, 0xffff \n lw $t8, 0($t8) \n sw $t8, odd_cell"),
    "A load from the text": Event("la $t8, main \n lw $t8, 0($t8) \n sw $t8, odd_cell", dialect="spim"),
    "A large function that never runs": Event(
        "lw $t8, odd_zero \n beqz $t8, odd_back \n jal odd_large \n odd_back:",
        "odd_large:\n" + "".join(map(generated.piece, range(LARGE_FUNCTION // generated.PIECE))) + "jr $ra",
    ),
    "A return to the grandparent": Event(
        "jal odd_parent",
        """
        odd_parent: addi  $sp, $sp, -4
                    sw    $ra, 0($sp)
                    jal   odd_child
                    lw    $ra, 0($sp)
                    addi  $sp, $sp, 4
                    jr    $ra
        odd_child:  lw    $t8, odd_zero
                    bnez  $t8, odd_return
                    lw    $ra, 0($sp)
                    addi  $sp, $sp, 4
        odd_return: jr    $ra
        """,
    ),
    "A caller that pops its callee's frame": Event(
        "lw $t8, odd_three \n jal odd_down \n addi $sp, $sp, 4",
        """
        odd_down:   addi  $sp, $sp, -4
                    sw    $ra, 0($sp)
                    beqz  $t8, odd_return
                    addi  $t8, $t8, -1
                    jal   odd_down
                    addi  $sp, $sp, 4
        odd_return: lw    $ra, 0($sp)
                    jr    $ra
        """,
    ),
    "`la $ra` with `jr`": Event(
        "la $ra, odd_back \n j odd_callee \n odd_back:",
        """
        odd_callee: lw    $t8, odd_three
                    sw    $t8, odd_cell
                    jr    $ra
        """,
    ),
    "A base case that keeps its frame": Event(
        "sw $sp, odd_cell \n lw $t8, odd_three \n jal odd_down \n lw $sp, odd_cell",
        """
        odd_down:   addi  $sp, $sp, -4
                    sw    $ra, 0($sp)
                    beqz  $t8, odd_base
                    addi  $t8, $t8, -1
                    jal   odd_down
                    lw    $ra, 0($sp)
                    addi  $sp, $sp, 4
        odd_base:   jr    $ra
        """,
    ),
    "Leaving deep recursion by restoring `$sp`": Event(
        "sw $sp, odd_cell \n li $t8, 1000 \n jal odd_down",
        """
        odd_down:   addi  $sp, $sp, -4
                    sw    $ra, 0($sp)
                    lw    $t9, odd_three
                    beq   $t8, $t9, odd_found
                    beqz  $t8, odd_return
                    addi  $t8, $t8, -1
                    jal   odd_down
        odd_return: lw    $ra, 0($sp)
                    addi  $sp, $sp, 4
                    jr    $ra
        odd_found:  lw    $sp, odd_cell
                    lw    $ra, -4($sp)
                    jr    $ra
        """,
    ),
}


def add(source: str, event: Event, late: bool) -> str:
    """`source` with the event at the start of `main` or, if late, just before the program exits."""
    first, last = ("", event.code) if late else (event.code, "")
    source, starts = MAIN.subn(lambda found: f"{found[0]}\n{first}\n", source)
    source, exits = EXIT.subn("j odd_exit", source)
    if not (starts and exits):
        raise Failure("an event can be added only to a program that starts at `main` and ends with syscall 10")
    return f"{source}{DATA}.text\nodd_exit:\n{last}\nli $v0, 10\nsyscall\n{event.rest}\n"
