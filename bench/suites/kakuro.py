"""Solving kakuro against Gecode's own model, and generating them against Qxw's time for a fill.

`--peer gecode-kakuro=PATH` names the program that is built from Gecode's examples/kakuro.cpp.
That holds its ten puzzles and shows only their solutions, so their sums are read off those.
"""

import re
import statistics
from pathlib import Path

import fillers
from fillers import Task
from harness import Bench, Command, Timing, combine, require

LEVELS = ["easy", "medium", "hard", "expert", "extreme"]
EXAMPLES = 10


def solution_in(output: str) -> list[str]:
    rows = re.findall(r"(?m)^\t((?:[.1-9] )+)$", output)
    return [row.replace(" ", "").replace(".", "#") for row in rows]


def puzzle_of(rows: list[str]) -> str:
    def total(rest: str) -> str:
        return str(sum(map(int, rest.partition("#")[0])) or "")

    columns = ["".join(column) for column in zip(*rows)]
    return "kind: kakuro\n" + "".join(" ".join(
        f"{total(columns[c][r + 1:])}\\{total(row[c + 1:])}" if cell == "#" else "."
        for c, cell in enumerate(row)) + "\n" for r, row in enumerate(rows))


def race_example(bench: Bench, gecode: Path, number: int) -> list[Timing | None]:
    """Both seek a second solution. Gecode's last timing is by its own clock, without start-up."""
    theirs = Command("Gecode", [gecode, "-solutions", 2, number])
    rows = solution_in(bench.time(theirs).output)
    puzzle = puzzle_of(rows)

    def solving(copies: int) -> Command:
        path = bench.write(f"{copies}.txt", "===\n".join([puzzle] * copies))
        wanted = f"unique\t{'/'.join(rows)}\n" * copies
        return Command("cruxel", [bench.program, "solve", path, "--threads", 1, "--format", "line"],
                       lambda output: require(output == wanted, "the solutions differ"))

    own, other, batch = bench.race(solving(1), theirs, solving(100), rounds=3, sample_seconds=0.1)
    clocked = bench.time(Command("Gecode", [*theirs.arguments[:-1], "-mode", "time", "-samples", 5,
                                            "-iterations", 3, number]))
    milliseconds = re.search(r"runtime: +([\d.]+)ms", clocked.output)
    assert batch and milliseconds
    return [own, other, Timing("cruxel", batch.seconds / 100),
            Timing("Gecode", float(milliseconds[1]) / 1000)]


def generating(bench: Bench, size: int, level: str, seeds: int) -> Timing | None:
    def check(output: str) -> None:
        require(bench.ask("count", "--format", "line", text=output) == "1\n", "it is not unique")

    return combine((bench.time(Command("cruxel", [
        bench.program, "generate", "kakuro", "--size", size, "--level", level, "--seed", seed,
        "--threads", 1], check)) for seed in range(3 if bench.quick else seeds)), statistics.median)


def run(bench: Bench) -> None:
    gecode = bench.peer("gecode-kakuro")
    races = [race_example(bench, gecode, number) for number in range(EXAMPLES)] if gecode else []
    own, other, own_alone, other_alone = list(map(combine, zip(*races))) or [None] * 4
    bench.speedup("Solving and proving Gecode's ten kakuro, geometric mean", own, other, 10)
    bench.speedup("The same without start-up", own_alone, other_alone, 10)

    grid = bench.corpus_file("crossword/grids/ht-15-01.txt")
    rows = grid.read_text().split() if grid else None
    task = Task("qxw", rows, fillers.scored_words(bench), True) if rows else None
    qxw, = bench.race(fillers.qxw(bench, task) if task else None, rounds=3)
    for level in LEVELS:
        bench.speedup(f"A new 10×10, {level}, against a fill of `ht-15-01`, median",
                      generating(bench, 10, level, 31), qxw, 10)
    bench.speedup("A new 15×15, medium, median", generating(bench, 15, "medium", 11), qxw)
