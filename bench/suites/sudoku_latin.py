"""Generating calcudoku, futoshiki and skyscrapers.

Peers: sgt-keen, sgt-unequal and sgt-towers, from Debian's sgt-puzzles, on PATH or in /usr/games.
Their levels are not cruxel's, so cruxel rates what they make, and is asked for the median level.
"""

import re
import shutil
from collections.abc import Callable, Iterator
from itertools import product

from harness import Bench, Command, Timing, require

LEVELS = ["easy", "medium", "hard", "expert", "extreme"]


def name(row: int, column: int) -> str:
    return f"r{row + 1}c{column + 1}"


def puzzle(size: int, givens: str, clues: Iterator[str]) -> str:
    rows = [givens[start:start + size] for start in range(0, size * size, size)]
    return "\n".join([*rows, "rule: noboxes", *clues, ""])


def read_keen(size: int, text: str) -> str:
    """Runs of open sides, each ended by a wall, across and then down; then each cage's clue."""
    runs, clues = text.split(",")
    is_open = [side for letter, times in re.findall(r"(\D)(\d*)", runs)
               for side in ([True] * (ord(letter) - ord("a") + 1) + [False]) * int(times or 1)]
    across = [((row, column), (row, column + 1))
              for row, column in product(range(size), range(size - 1))]
    sides = across + [(one[::-1], other[::-1]) for one, other in across]
    cage_of = {cell: {cell} for cell in product(range(size), range(size))}
    for (one, other), joins in zip(sides, is_open):
        if joins:
            cage = cage_of[one] | cage_of[other]
            cage_of.update(dict.fromkeys(cage, cage))
    cages = sorted({tuple(sorted(cage)) for cage in cage_of.values()})
    signs = dict(zip("asmd", "+-*/"))
    return puzzle(size, "." * size * size, (
        f"cage {number}{signs[letter]}: " + " ".join(name(*cell) for cell in cage)
        for (letter, number), cage in zip(re.findall(r"(\D)(\d+)", clues), cages)))


def read_unequal(size: int, text: str) -> str:
    """Each cell's given, and the directions in which its neighbours are smaller."""
    cells = re.findall(r"(\d)([UDLR]*)", text)
    moves = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
    return puzzle(size, "".join(given for given, _ in cells), (
        f"greater: {name(row, column)} {name(row + moves[way][0], column + moves[way][1])}"
        for (row, column), (_, ways) in zip(product(range(size), range(size)), cells)
        for way in ways))


def read_towers(size: int, text: str) -> str:
    """The clues at the top, bottom, left and right; then the givens, with letters for gaps."""
    clues, _, cells = text.partition(",")
    givens = re.sub("[a-z]", lambda gap: "." * (ord(gap[0]) - ord("a") + 1), cells.replace("_", ""))
    down = [(name(0, i), name(size - 1, i)) for i in range(size)]
    right = [(name(i, 0), name(i, size - 1)) for i in range(size)]
    ranges = [*down, *(ends[::-1] for ends in down), *right, *(ends[::-1] for ends in right)]
    return puzzle(size, givens.ljust(size * size, "."), (
        f"skyscraper {seen}: {first}-{last}"
        for seen, (first, last) in zip(clues.split("/"), ranges) if seen))


# For each variant: the peer, its reader, and its parameters, which start with the size.
RACES: dict[str, tuple[str, Callable[[int, str], str], list[str]]] = {
    "calcudoku": ("sgt-keen", read_keen, ["6de", "6dn", "6dh", "6dx", "9dn"]),
    "futoshiki": ("sgt-unequal", read_unequal, ["5de", "5dk", "5dx", "7de", "7dk", "7dx"]),
    "skyscraper": ("sgt-towers", read_towers, ["5de", "5dh", "5dx", "6de", "6dh", "6dx"]),
}


def levels_of(bench: Bench, text: str) -> list[str]:
    found = [line.split("\t")[1]
             for line in bench.ask("rate", "--format", "line", text=text).splitlines()]
    require(found and set(found) <= set(LEVELS), "a puzzle is not unique")
    return sorted(found, key=LEVELS.index)


def race(bench: Bench, variant: str, parameters: str) -> None:
    """The peer's start-up, which loads GTK, is taken off its time."""
    peer, read, _ = RACES[variant]
    size = int(parameters[0])
    program = shutil.which(peer, path="/usr/games") or bench.peer(peer)
    if not program:
        bench.speedup(f"{variant}, {parameters}", None, None, 10)
        return
    count = (20 if size > 7 else 60) * (1 if bench.quick else 2)
    theirs = Command(f"{peer} {parameters}", [program, "--generate", count, f"{parameters}#1"])
    made = [read(size, line.partition(":")[2]) for line in bench.time(theirs).output.split()]
    level = levels_of(bench, "===\n".join(made))[count // 2]

    def check(output: str) -> None:
        require(levels_of(bench, output) == [level] * 5 * count, f"not all are {level}")

    ours = Command("cruxel", [bench.program, "generate", "sudoku", "--variant", variant, "--size",
                              size, "--level", level, "--seed", 1, "--threads", 1, "-n", 5 * count],
                   check)
    idle = Command(peer, [program, "--generate", 1, "4de#1"])
    own, other, start = bench.race(ours, theirs, idle, rounds=3, sample_seconds=0.2)
    assert own and other and start
    bench.speedup(f"A {size}×{size} {variant}, {level}", Timing("cruxel", own.seconds / 5 / count),
                  Timing(other.name, (other.seconds - start.seconds) / count), 10)


def run(bench: Bench) -> None:
    for variant, (_, _, every) in RACES.items():
        for parameters in every:
            race(bench, variant, parameters)
