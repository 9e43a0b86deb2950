"""Joins a kernel's files into one source that SPIM, MARS and GNU as can each read."""

import re
from collections.abc import Sequence
from pathlib import Path

INCLUDE = re.compile(r'^\s*\.include\s+"(.*)".*$', re.MULTILINE)
CONSTANT = re.compile(r"^\s*(?:\.eqv\s+(\w+)\s+|(\w+)\s*=\s*)(-?\w+).*$", re.MULTILINE)
IMPORT = re.compile(r"^\s*\.globl\s+(?!main\b)\w.*$", re.MULTILINE)
ALIGNED_TEXT = re.compile(r"\.text\s+\.align\s+2")  # MARS refuses it.
STRING_OR_NAME = re.compile(r'"(?:\\.|[^"\\\n])*"|(?<![$.\w])[A-Za-z_]\w*')


def with_includes(path: Path) -> str:
    return INCLUDE.sub(lambda found: with_includes(path.parent / found[1]), path.read_text())


def without_constants(source: str) -> str:
    """Replace each `.eqv NAME value` and `NAME = value` by its value, which must be one number."""
    values = {eqv or name: value for eqv, name, value in CONSTANT.findall(source)}
    return STRING_OR_NAME.sub(lambda found: values.get(found[0], found[0]), CONSTANT.sub("", source))


def join(paths: Sequence[Path]) -> str:
    """The files as one. Their labels must all differ, and `main` must come first."""
    source = "\n.text\n".join(without_constants(with_includes(path)) for path in paths)
    return ALIGNED_TEXT.sub(".text", IMPORT.sub("", source))
