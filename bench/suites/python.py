"""The Python package's batch call against the command, with the library beside that command.

The command is a whole process, which reads a file. Python starts with a list of strings, and is
timed until it has read what the row says and dropped the results.
"""

import importlib
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

from harness import HERE, Bench, Command, Timing, require

PUZZLES = 100_000


def load_package(bench: Bench) -> Any:
    os.environ["CRUXEL_LIBRARY"] = str(bench.program.with_name("libcruxel.so"))
    sys.path.insert(0, str(HERE.parent / "packages/python"))
    return importlib.import_module("cruxel")


def timed(work: Callable[[], object], wall: bool) -> float:
    clock = time.perf_counter if wall else time.process_time
    started = clock()
    work()
    return clock() - started


def compare(bench: Bench, cruxel: Any, name: str, puzzles: list[str], threads: int) -> None:
    def call() -> None:
        cruxel.solve_many(puzzles, threads=threads)

    def by_result() -> None:
        for result in cruxel.solve_many(puzzles, threads=threads):
            result.status, result.solution

    def by_column() -> None:
        batch = cruxel.solve_many(puzzles, threads=threads)
        batch.statuses, batch.solutions

    answers = "".join(f"{result.status}\t{result.solution}\n"
                      for result in cruxel.solve_many(puzzles, threads=threads))
    command = Command("the command",
                      [bench.program, "solve", bench.write("batch.txt", "\n".join(puzzles)),
                       "--format=line", f"--threads={threads}"],
                      lambda output: require(output == answers, "the answers differ"))
    wall = threads > 1
    readings = {"nothing": call, "`statuses` and `solutions`": by_column, "each result": by_result}
    rounds = [(bench.time(command, wall=wall).seconds,
               *(timed(work, wall) for work in readings.values()))
              for _ in range(3 if bench.quick else 15)]
    theirs, *ours = (statistics.median(seconds) / len(puzzles) for seconds in zip(*rounds))
    where = f"{threads} threads, wall time" if wall else "one thread"
    for how, seconds in zip(readings, ours):
        bench.speedup(f"`solve_many` on {name}, {where}, reading {how}; a puzzle",
                      Timing("Python", seconds), Timing(command.name, theirs), at_least=0.5)


def run(bench: Bench) -> None:
    cruxel = load_package(bench)
    file = bench.corpus_file("sudoku/17clue.txt")
    puzzles = (file.read_text() if file else
               bench.ask("generate", "sudoku", "-n", 2000, "--seed", 1, "--format", "line")).split()
    for threads in (1, 2):
        compare(bench, cruxel, "`17clue`" if file else "new sudoku",
                puzzles * round(PUZZLES / len(puzzles)), threads)
    seconds = timed(lambda: list(map(cruxel.solve, puzzles[:2000])), wall=False)
    bench.row("`solve` on one of them", f"{seconds / 2000 * 1e6:.0f} µs")
