"""Build a MARS-dialect kernel into a static mipsel Linux ELF for qemu-mipsel.

QEMU gets a fair run: GNU as fills the delay slots, the code is non-PIC with no
libc, kernel and shim start on one code page (QEMU chains blocks only within a
page), and no writable data shares that page. `syscall` jumps to qemu_shim.s.

This covers the benchmark kernels, not all of MARS. A kernel must start at a
global `main`, leave $k0/$k1 alone, use no macros or absolute addresses, put no
space inside an address, and not read HI/LO after `mul` (MARS sets them; the real instruction does not).
"""

import re
import subprocess
from pathlib import Path

SHIM = Path(__file__).resolve().with_name("qemu_shim.s")
AS = ["mipsel-linux-gnu-as", "-mips32r2", "-mfp32", "-O2", "-G0", "-non_shared"]
LD = ["mipsel-linux-gnu-ld", "-static", "-e", "main", "-Ttext=0x500000", "-Tdata=0x10010000"]

# MARS lets these take any 32-bit immediate; GNU as does so under the register
# form's name, and still emits the single instruction whenever it fits.
RENAMED = {
    "addi": "add", "addiu": "addu", "subi": "sub", "subiu": "subu",
    "andi": "and", "ori": "or", "xori": "xor",
}  # fmt: skip
# Mnemonic -> (machine instruction, move that fetches the three-operand result).
DIVISIONS = {
    "div": ("div", "mflo"), "divu": ("divu", "mflo"),
    "rem": ("div", "mfhi"), "remu": ("divu", "mfhi"),
}  # fmt: skip
WIDTHS = {".byte": 1, ".half": 2, ".word": 4}
# A string, a character, a comment, a label or a word; MARS treats commas as blanks.
TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|#.*|[A-Za-z_][\w.]*:|[^\s,#]+""")


def translate_statement(op: str, args: list[str]) -> list[str]:
    """Return the GNU as statements for one MARS instruction or directive."""
    if op == "syscall":
        return ["la $k1, 1f", "j __mars_syscall", "1:"]
    if op in WIDTHS and len(args) == 1 and ":" in args[0]:
        value, count = args[0].split(":")
        return [f".balign {WIDTHS[op]}", f".fill {count}, {WIDTHS[op]}, {value}"]
    if op in DIVISIONS:
        divide, fetch = DIVISIONS[op]
        if len(args) == 2:  # GNU as would expand this into a checked macro that writes args[0].
            return [f"{divide} $zero, {args[0]}, {args[1]}"]
        dest, left, right = args
        if right.startswith("$"):  # MARS checks a register divisor for zero, and nothing else.
            return [f"teq {right}, $zero", f"{divide} $zero, {left}, {right}", f"{fetch} {dest}"]
        return [f"li $k0, {right}", f"{divide} $zero, {left}, $k0", f"{fetch} {dest}"]
    if op == "mul" and not args[2].startswith("$"):  # GNU as would go through HI/LO.
        return [f"li $k0, {args[2]}", f"mul {args[0]}, {args[1]}, $k0"]
    return [f"{RENAMED.get(op, op)} {', '.join(args)}"]


def translate_line(line: str) -> str:
    """Translate one line into one line, so that assembler errors keep their line numbers."""
    tokens = [token for token in TOKEN.findall(line) if not token.startswith("#")]
    statements = []
    while tokens and tokens[0].endswith(":"):
        statements.append(tokens.pop(0))
    if tokens:
        statements += translate_statement(tokens[0].lower(), tokens[1:])
    return "; ".join(statements)


def translate(source: str) -> str:
    """Return MARS source as GNU as source."""
    return "".join(translate_line(line) + "\n" for line in source.splitlines())


def build(source: str, executable: Path) -> None:
    """Build MARS source into `executable`, leaving the intermediate files beside it."""
    text, kernel, shim = (executable.with_suffix(end) for end in (".s", ".o", ".shim.o"))
    text.write_text(translate(source))
    subprocess.run([*AS, "-o", kernel, text], check=True)
    subprocess.run([*AS, "-o", shim, SHIM], check=True)
    subprocess.run([*LD, "-o", executable, kernel, shim], check=True)
