"""Classic sudoku: batches, lone puzzles, a long pipe and generating.

Peers: qqwing; --peer schoku=PATH, its program; --peer tdoku=PATH, its static or shared library.
"""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from pathlib import Path

from harness import HERE, Argument, Bench, Command, Timing, fastest, require

DIGITS = set("123456789")
HOUSES = ([itemgetter(*range(9 * row, 9 * row + 9)) for row in range(9)]
          + [itemgetter(*range(column, 81, 9)) for column in range(9)]
          + [itemgetter(*(27 * band + 3 * stack + 9 * (i // 3) + i % 3 for i in range(9)))
             for band in range(3) for stack in range(3)])

# For each set: how many puzzles make a run, and the targets with AVX2 and with AVX-512.
SETS = {
    "easy": (300_000, 2.5, 4),
    "17clue": (100_000, 2.5, 4),
    "minimal": (100_000, 2.5, 4),
    "multiple": (100_000, 1.2, 2),
    "top1465": (30_000, 1.2, 2),
    "hardest11plus": (6_000, 1.2, 2),
    "hardest1106": (3_000, 1.2, 2),
}


@dataclass(frozen=True)
class Batch:
    """Puzzles that all have one status, in a file that lists them over and over."""

    name: str
    puzzles: list[str]
    status: str
    copies: int
    path: Path

    def check_solutions(self, solutions: list[str]) -> None:
        require(len(solutions) == len(self.puzzles) * self.copies, f"{self.name}: answers missing")
        for puzzle, solution in set(zip(self.puzzles * self.copies, solutions)):
            require(solves(puzzle, solution), f"{solution} does not solve {puzzle}")

    def checker(self) -> Callable[[str], None]:
        """Checks output in the line format. What has once passed is not checked again."""
        passed: set[str] = set()

        def check(output: str) -> None:
            if output not in passed:
                fields = output.split()
                require(set(fields[::2]) == {self.status}, f"{self.name}: not all {self.status}")
                self.check_solutions(fields[1::2])
                passed.add(output)

        return check


@cache
def solves(puzzle: str, solution: str) -> bool:
    return (len(solution) == 81 and all(set(house(solution)) == DIGITS for house in HOUSES)
            and all(given in (".", digit) for given, digit in zip(puzzle, solution)))


def make_batch(bench: Bench, name: str, puzzles: list[str], size: int) -> Batch:
    copies = max(1, round(size / (5 if bench.quick else 1) / len(puzzles)))
    path = bench.write(f"{name}.txt", "".join(puzzle + "\n" for puzzle in puzzles) * copies)
    return Batch(name, puzzles, "multiple" if "multiple" in name else "unique", copies, path)


def generate(bench: Bench, count: int, *options: str) -> list[str]:
    return bench.ask("generate", "sudoku", "-n", count, "--seed", 1, "--format", "line",
                     *options).split()


def seeded_batches(bench: Bench) -> list[Batch]:
    """A minimal puzzle with a given less has several solutions, and with many more is easy."""
    minimal = generate(bench, 5000)
    solutions = bench.ask("solve", "--format", "line", text="\n".join(minimal)).split()[1::2]
    random = bench.random("easy sudoku")
    easy = ["".join(digit if random.random() < 0.25 else cell for cell, digit in zip(*pair))
            for pair in zip(minimal, solutions)]
    multiple = [re.sub("[1-9]", ".", puzzle, count=1) for puzzle in minimal]
    return [make_batch(bench, "seeded easy", easy, 300_000),
            make_batch(bench, "seeded minimal", minimal, 100_000),
            make_batch(bench, "seeded multiple", multiple, 100_000),
            make_batch(bench, "seeded extreme", generate(bench, 50, "--level", "extreme"), 30_000)]


def batches(bench: Bench) -> list[Batch]:
    """From easiest to hardest."""
    found = [make_batch(bench, name, path.read_text().split(), size)
             for name, (size, _, _) in SETS.items()
             if (path := bench.corpus_file(f"sudoku/{name}.txt"))]
    return found or seeded_batches(bench)


def has_avx512() -> bool:
    cpuinfo = Path("/proc/cpuinfo")
    return (os.environ.get("CRUXEL_CPU", "avx512") == "avx512"
            and cpuinfo.exists() and "avx512bw" in cpuinfo.read_text())


def tdoku_driver(bench: Bench) -> Path | None:
    library = bench.peers.get("tdoku")
    if not library:
        bench.missing.add("tdoku")
        return None
    return bench.compile(HERE / "peers/tdoku.c", str(library), f"-Wl,-rpath,{library.parent}",
                         "-lstdc++", "-lm")


def schoku_command(bench: Bench, batch: Batch) -> Command | None:
    """Schoku writes PUZZLE,SOLUTION to a file, and prints how many had several solutions."""
    program = bench.peer("schoku")
    answers = bench.folder / "schoku.txt"
    passed: set[str] = set()

    def check(output: str) -> None:
        require(("more than one" in output) == (batch.status == "multiple"), f"Schoku: {output}")
        written = answers.read_text()
        if written not in passed:
            batch.check_solutions([line[82:] for line in written.split()])
            passed.add(written)

    if not program:
        return None
    return Command("Schoku", [program, "-t1", "-rM", batch.path, answers], check)


def piped(name: str, program: Path | None, batch: Batch) -> Command | None:
    return Command(name, [program], batch.checker(), stdin=batch.path) if program else None


def race_batch(bench: Bench, batch: Batch, tdoku: Path | None) -> None:
    ours = Command("cruxel", [bench.program, "solve", batch.path, "--format", "line",
                              "--threads", 1], batch.checker())
    timing, *peers = bench.race(ours, piped("tdoku", tdoku, batch), schoku_command(bench, batch),
                                sample_seconds=0.4)
    target = SETS[batch.name][2 if has_avx512() else 1] if batch.name in SETS else None
    bench.speedup(f"`{batch.name}`, {len(batch.puzzles) * batch.copies:,} puzzles", timing,
                  fastest(*peers), target)


def race_lone_puzzles(bench: Bench, batch: Batch, tdoku: Path | None) -> None:
    build = bench.program.parent
    driver = bench.compile(HERE / "one_by_one.c", f"-I{HERE.parent / 'include'}", f"-L{build}",
                           f"-Wl,-rpath,{build}", "-lcruxel")
    ours, peer = bench.race(piped("cruxel", driver, batch), piped("tdoku", tdoku, batch),
                            sample_seconds=0.4)
    bench.speedup(f"`{batch.name}`, one puzzle a library call", ours, peer, 1)


def race_long_pipe(bench: Bench, batch: Batch) -> None:
    """The timed runs discard their output, so that no third process competes for a core."""
    in_file = len(batch.puzzles) * batch.copies
    files = round((1e6 if bench.quick else 1e7) / in_file)
    answers = bench.ask("solve", batch.path, "--format", "line")
    batch.checker()(answers)

    def pipe(name: str, source: Path, rest: str) -> Command:
        script = f'set -o pipefail; cat "$@" | {rest}'
        return Command(name, ["bash", "-c", script, bench.program, *[source] * files])

    solve = '"$0" solve --format line --threads'
    expected = bench.time(pipe("cat", bench.write("answers.txt", answers), "cksum")).output
    require(bench.time(pipe("cruxel", batch.path, f"{solve} 2 | cksum")).output == expected,
            "the answers from a pipe differ")
    one, two = bench.race(pipe("one thread", batch.path, f"{solve} 1 >/dev/null"),
                          pipe("cruxel", batch.path, f"{solve} 2 >/dev/null"), wall=True, rounds=3)
    work = f"{files * in_file:,} of `{batch.name}` from a pipe"
    bench.memory(work, two, under_mb=32)
    bench.speedup(f"{work}, two threads, wall time", two, one, 1.7)


def generating(bench: Bench, name: str, count: int, *arguments: Argument) -> Command:
    def check(output: str) -> None:
        puzzles = output.split()
        require(len(set(puzzles)) == count, f"{name} made too few puzzles")
        counts = bench.ask("count", "--format", "line", text=output).split()
        require(set(counts) == {"1"}, f"{name} made a puzzle that is not unique")
        poorer = [puzzle[:cell] + "." + puzzle[cell + 1:]
                  for puzzle in puzzles for cell in range(81) if puzzle[cell] != "."]
        statuses = bench.ask("solve", "--format", "line", text="\n".join(poorer)).split()[::2]
        require(set(statuses) == {"multiple"}, f"{name} made a puzzle that is not minimal")

    return Command(name, [*arguments, count], check)


def race_generators(bench: Bench) -> None:
    qqwing = bench.peer("qqwing")
    counts = (2000, 20) if bench.quick else (20_000, 100)
    ours = generating(bench, "cruxel", counts[0], bench.program, "generate", "sudoku", "--symmetry",
                      "none", "--format", "line", "--threads", 1, "--seed", 1, "-n")
    peer = generating(bench, "qqwing", counts[1], qqwing, "--symmetry", "none", "--one-line",
                      "--generate") if qqwing else None
    each = [Timing(timing.name, timing.seconds / count) if timing else None
            for timing, count in zip(bench.race(ours, peer, sample_seconds=0.4), counts)]
    bench.speedup("Generating a minimal puzzle", each[0], each[1], 150)


def run(bench: Bench) -> None:
    tdoku = tdoku_driver(bench)
    every = batches(bench)
    for batch in every:
        race_batch(bench, batch, tdoku)
    race_lone_puzzles(bench, every[-1], tdoku)
    race_long_pipe(bench, every[min(1, len(every) - 1)])
    race_generators(bench)
