"""Writes a sudoku in the notation of Interactive Sudoku Solver, for the rules that are raced."""

import math
import re
from collections.abc import Iterator

from harness import Failure

SYMBOLS = "123456789ABCDEFG"
RULES = {"diagonal": "Diagonal~1.Diagonal~-1", "windoku": "Windoku", "antiknight": "AntiKnight",
         "antiking": "AntiKing", "disjoint": "DisjointSets", "nonconsecutive": "AntiConsecutive",
         "alldots": "StrictKropki", "allxv": "StrictXV"}

# For each clue: its name there, and the number that it has if none is written.
CLUES = {"thermo": ("Thermo", None), "whisper": ("Whisper", None), "renban": ("Renban", None),
         "difference": ("WhiteDot", None), "ratio": ("BlackDot", None), "x": ("X", None),
         "v": ("V", None), "between": ("Between", None), "lockout": ("Lockout", "4"),
         "palindrome": ("Palindrome", None), "zipper": ("Zipper", None),
         "modular": ("Modular", "3"),
         "regionsum": ("RegionSumLine", None), "cage": ("Cage", "0"), "sum": ("Sum", None),
         "littlekiller": ("Sum", None), "arrow": ("Arrow", None), "greater": ("GreaterThan", None),
         "doublearrow": ("DoubleArrow", None), "counting": ("CountingCircles", None)}
OUTSIDE = {"skyscraper": "Skyscraper", "xsum": "XSum", "room": "NumberedRoom"}


def cell_id(row: int, column: int) -> str:
    return f"R{SYMBOLS[row - 1].lower()}C{SYMBOLS[column - 1].lower()}"


def cells_of(text: str) -> Iterator[tuple[int, int]]:
    for word in text.split():
        row, column, *end = map(int, re.findall(r"\d+", word))
        down, right = (end[0] - row, end[1] - column) if end else (0, 0)
        steps = max(abs(down), abs(right), 1)
        yield from ((row + down * i // steps, column + right * i // steps)
                    for i in range(steps + bool(end)))


def clue(name: str, numbers: list[str], body: str, size: int) -> list[str]:
    if name == "marks":
        return ["", "_".join([cell_id(*next(cells_of(numbers[0]))), *body.split()])]
    cells = list(cells_of(body))
    ids = [cell_id(*cell) for cell in cells]
    if name in CLUES:
        theirs, usual = CLUES[name]
        numbers = numbers or ([usual] if usual else [])
        return ["PillArrow" if name == "arrow" and numbers else theirs, *numbers, *ids]
    if name == "odd":
        return ["", *("_".join([cell, *map(str, range(1, size + 1, 2))]) for cell in ids)]
    if name == "quad":
        return ["Quad", ids[0], *numbers]
    if name == "index":
        return ["Indexing", numbers[0][0].upper(), *ids]
    line = ids[0][:2] if cells[0][0] == cells[1][0] else ids[0][2:]
    if name == "sandwich":
        return ["Sandwich", numbers[0], line]
    if name in OUTSIDE:
        return [OUTSIDE[name], line, *([""] if cells[0] > cells[1] else []), numbers[0]]
    raise Failure(f"there is no notation for {name}")


def to_iss(text: str) -> str:
    givens = "".join(line for line in text.splitlines() if ":" not in line)
    size = math.isqrt(len(givens))
    parts = [f"Shape~{size}x{size}"]
    parts += [f"~{cell_id(cell // size + 1, cell % size + 1)}_{SYMBOLS.index(symbol) + 1}"
              for cell, symbol in enumerate(givens) if symbol != "."]
    for head, body in re.findall(r"^(.*?): *(.*)$", text, re.MULTILINE):
        name, *numbers = head.split()
        if name == "rule":
            parts.append(RULES[body])
        elif name == "regions":
            parts.append(f"NoBoxes.Jigsaw~{body}")
        elif name not in ("kind", "title", "level", "rating"):
            parts.append("~".join(clue(name, numbers, body, size)))
    return "." + ".".join(parts)
