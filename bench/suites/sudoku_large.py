"""Sudoku of 16x16 and 25x25, beside the SAT solver cadical."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from harness import Bench, Command, Timing, combine, require

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
SATISFIABLE, UNSATISFIABLE = 10, 20

Choice = tuple[int, str]  # a cell and its symbol


def houses(size: int) -> Iterator[list[int]]:
    side = math.isqrt(size)
    for k in range(size):
        yield [k * size + i for i in range(size)]
        yield [i * size + k for i in range(size)]
        yield [(k // side * side + i // side) * size + k % side * side + i % side
               for i in range(size)]


def check_solution(puzzle: str, solution: str) -> None:
    size = math.isqrt(len(puzzle))
    require(len(solution) == len(puzzle)
            and all(given in (".", symbol) for given, symbol in zip(puzzle, solution))
            and all({solution[cell] for cell in house} == set(SYMBOLS[:size])
                    for house in houses(size)), f"{solution} does not solve {puzzle}")


class Formula:
    """Exactly one value a cell and one place a house. What the givens rule out is left out."""

    def __init__(self, puzzle: str) -> None:
        size = math.isqrt(len(puzzle))
        allowed = [set(SYMBOLS[:size] if given == "." else given) for given in puzzle]
        for house in houses(size):
            for cell in house:
                if puzzle[cell] == ".":
                    allowed[cell] -= {puzzle[other] for other in house}
        choices = [(cell, symbol) for cell, left in enumerate(allowed) for symbol in sorted(left)]
        self.puzzle = puzzle
        self.numbers: dict[Choice, int] = {choice: n for n, choice in enumerate(choices, 1)}
        groups = [[(cell, symbol) for symbol in sorted(left)] for cell, left in enumerate(allowed)]
        groups += [[(cell, symbol) for cell in house if symbol in allowed[cell]]
                   for house in houses(size) for symbol in SYMBOLS[:size]]
        numbered = [[self.numbers[choice] for choice in group] for group in groups]
        pairs = {(-one, -other) for group in numbered for one, other in combinations(group, 2)}
        self.clauses = numbered + [list(pair) for pair in sorted(pairs)]

    def rule_out(self, solution: str) -> None:
        self.clauses.append([-self.numbers[choice] for choice in enumerate(solution)])

    def text(self) -> str:
        return (f"p cnf {len(self.numbers)} {len(self.clauses)}\n"
                + "".join(" ".join(map(str, clause)) + " 0\n" for clause in self.clauses))

    def solution(self, output: str) -> str:
        true = set(output.split())
        found = "".join(symbol for (_, symbol), n in self.numbers.items() if str(n) in true)
        check_solution(self.puzzle, found)
        return found


def time_cadical(bench: Bench, cadical: Path, puzzle: str, prove: bool) -> Timing:
    """A second run, with the solution ruled out, is the proof that it is the only one."""
    formula = Formula(puzzle)

    def solve(exit_code: int) -> Timing:
        path = bench.write("sudoku.cnf", formula.text())
        return bench.time(Command("cadical", [cadical, "-q", path], exit_codes=[exit_code]))

    first = solve(SATISFIABLE)
    if first.timed_out:
        return first
    formula.rule_out(formula.solution(first.output))
    return replace(first, seconds=first.seconds + solve(UNSATISFIABLE).seconds) if prove else first


def race(bench: Bench, name: str, puzzles: list[str], prove: bool, target: float) -> Timing | None:
    """cruxel takes the whole set, and cadical one formula a process."""
    def check(output: str) -> None:
        rows = [line.split("\t") for line in output.splitlines()]
        require([row[0] for row in rows] == ["unique" if prove else "solved"] * len(puzzles),
                f"{name}: a status is wrong")
        for puzzle, row in zip(puzzles, rows):
            check_solution(puzzle, row[1])

    arguments = ["solve", "--format", "line", "--threads", "1", *([] if prove else ["--limit=1"])]
    ours, = bench.race(Command("cruxel", [bench.program, *arguments], check, timeout=600,
                               stdin=bench.write("sudoku.txt", "\n".join(puzzles))),
                       rounds=3 if prove else 1)
    cadical = bench.peer("cadical")
    peer = combine([time_cadical(bench, cadical, puzzle, prove) for puzzle in puzzles],
                   sum) if cadical else None
    work = f"{name}, {len(puzzles)} puzzles, {'proved unique' if prove else 'one solution each'}"
    bench.speedup(work, ours, peer, target)
    return ours


def generate(bench: Bench, size: int, count: int) -> list[str]:
    return bench.ask("generate", "sudoku", "--size", size, "-n", count, "--seed", 1,
                     "--format", "line").split()


def holed_grids(bench: Bench, count: int) -> list[str]:
    """Full grids with 14 blanks in each house, where they are hardest to fill."""
    grids = [bench.ask("solve", "--limit", 1, "--seed", seed + 1, "--format", "line",
                       text="." * 625).split()[1] for seed in range(count + 1)]
    return ["".join("." if mark in SYMBOLS[:14] else symbol for symbol, mark in zip(grid, stencil))
            for grid, stencil in zip(grids, grids[1:])]


def run(bench: Bench) -> None:
    top44 = bench.corpus_file("sudoku/16x16-top44.txt")
    sixteens = top44.read_text().split() if top44 else generate(bench, 16, 20)
    race(bench, "`16x16-top44`" if top44 else "Seeded minimal 16×16",
         sixteens[:4 if bench.quick else None], True, 10)

    gecode = bench.corpus_file("sudoku/25x25-gecode.txt")
    name = "`25x25-gecode`" if gecode else "Seeded 25×25"
    puzzles = gecode.read_text().split() if gecode else holed_grids(bench, 8)
    ours = race(bench, name, puzzles[-2 if bench.quick else 0:], False, 1)
    bench.memory(name, ours, under_mb=256)
