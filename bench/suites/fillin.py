"""Fill-ins: hard number ones against general solvers, published ones, and making them.

Peers: cadical; `--peer cpsat=PYTHON`, a Python that has OR-Tools; and `--peer layout=FOLDER`, the
folder of npm's crossword-layout-generator, which also needs node.
"""

import json
import statistics
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from harness import HERE, Bench, Command, Timing, combine, fastest, figure, require
from word_grids import Fillin, crossings_of, entries_of, slots_of

TIMEOUT = 5


class Formula:
    """The fill-in as clauses: every slot has one word, and every word its number of slots."""

    def __init__(self, puzzle: Fillin) -> None:
        self.variables: dict[object, int] = {}
        self.clauses: list[list[int]] = []
        slots, copies = slots_of(puzzle.rows), Counter(puzzle.words)
        letters = sorted(set("".join(copies)))
        for cell in sorted(set(sum(slots, []))):
            self.exactly(1, [self.variable(cell, letter) for letter in letters])
        for index, slot in enumerate(slots):
            chosen = {word: self.variable(index, word) for word in copies if len(word) == len(slot)}
            self.exactly(1, list(chosen.values()))
            for position, cell in enumerate(slot):
                for letter in letters:
                    support = [chosen[word] for word in chosen if word[position] == letter]
                    self.clauses.append([-self.variable(cell, letter), *support])
                    self.clauses += [[-each, self.variable(cell, letter)] for each in support]
        for word, count in copies.items():
            self.exactly(count, [self.variable(index, word) for index, slot in enumerate(slots)
                                 if len(slot) == len(word)])

    def variable(self, *name: object) -> int:
        return self.variables.setdefault(name, len(self.variables) + 1)

    def exactly(self, count: int, literals: list[int]) -> None:
        if count == 1:
            self.clauses += [literals, *([-a, -b] for a, b in combinations(literals, 2))]
            return
        # A unary counter: at_least[k] says that k of the literals so far are true.
        true = self.variable("true")
        at_least = [true] + [-true] * (count + 1)
        for literal in literals:
            before = at_least
            at_least = [true] + [self.variable("new", len(self.variables)) for _ in before[1:]]
            for now, was, one_fewer in zip(at_least[1:], before[1:], before):
                self.clauses += [[-was, now], [-literal, -one_fewer, now],
                                 [-now, was, literal], [-now, one_fewer]]
        self.clauses += [[true], [at_least[count]], [-at_least[count + 1]]]

    def text(self) -> str:
        lines = (" ".join(map(str, [*clause, 0])) + "\n" for clause in self.clauses)
        return f"p cnf {len(self.variables)} {len(self.clauses)}\n" + "".join(lines)


def written_in(puzzle: Fillin, words: list[str]) -> list[str]:
    """The grid with a word in each slot. Slots that disagree then fail the puzzle's check."""
    cells = [list(row) for row in puzzle.rows]
    for slot, word in zip(slots_of(puzzle.rows), words):
        for (row, column), letter in zip(slot, word):
            cells[row][column] = letter
    return ["".join(row) for row in cells]


def solving(bench: Bench, path: Path, puzzle: Fillin, status: str, *options: str) -> Command:
    def check(output: str) -> None:
        fields = output.strip().split("\t")
        require(fields[0] == status, f"{path.name} gave {fields[0]}")
        puzzle.verify(fields[1].split("/"))

    return Command("cruxel", [bench.program, "solve", path, "--format", "line", *options], check,
                   timeout=TIMEOUT)


def cadical(bench: Bench, puzzle: Fillin) -> Command | None:
    program, formula = bench.peer("cadical"), Formula(puzzle)

    def check(output: str) -> None:
        true = {int(literal) for line in output.splitlines() if line.startswith("v")
                for literal in line.split()[1:]}
        puzzle.verify(written_in(puzzle, [
            word for index in range(len(puzzle.words)) for word in set(puzzle.words)
            if formula.variables.get((index, word)) in true]))

    return Command("cadical", [program, "-q", bench.write("fillin.cnf", formula.text())], check,
                   exit_codes=[10], timeout=TIMEOUT) if program else None


def cpsat(bench: Bench, puzzle: Fillin) -> Timing | None:
    """One run, and only the time inside the solver."""
    python = bench.peer("cpsat")
    if not python:
        return None
    slots = [[row * len(puzzle.rows[0]) + column for row, column in slot]
             for slot in slots_of(puzzle.rows)]
    model = bench.write("model.json", json.dumps({"slots": slots, "words": puzzle.words}))
    timing = bench.time(Command("CP-SAT", [python, HERE / "peers/fillin_cpsat.py", model],
                                lambda text: puzzle.verify(written_in(puzzle, text.split()[1:])),
                                timeout=TIMEOUT))
    return timing if timing.timed_out else replace(timing, seconds=float(timing.output.split()[0]))


def race_numbers(bench: Bench, puzzle: Fillin, rounds: int) -> list[Timing | None]:
    """cruxel, cadical and CP-SAT, each for one solution."""
    path = bench.write("numbers.txt", puzzle.text())
    ours = solving(bench, path, puzzle, "solved", "--limit", "1", "--threads", "1")
    return [*bench.race(ours, cadical(bench, puzzle), rounds=rounds, sample_seconds=0.2),
            cpsat(bench, puzzle)]


def random_numbers(bench: Bench, base: int, seed: int) -> Fillin:
    """Random digits in a 15x15 pattern, with nothing given."""
    pattern = Fillin.parse(bench.ask("generate", "fillin", "--numbers", "--seed", seed)).rows
    random = bench.random(f"numbers {base} {seed}")
    filled = ["".join(cell if cell == "#" else str(random.randrange(base)) for cell in row)
              for row in pattern]
    blank = ["".join(cell if cell == "#" else "." for cell in row) for row in pattern]
    return Fillin(blank, sorted(entries_of(filled)))


def numbers(bench: Bench) -> None:
    for name, base in [("numbers-base3", 3), ("numbers-binary", 2)]:
        path = bench.corpus_file(f"fillin/{name}.txt")
        if path:
            ours, *peers = race_numbers(bench, Fillin.parse(path.read_text()), rounds=5)
            bench.speedup(f"`{name}`, one solution", ours, fastest(*peers), at_least=10)
        seeds = range(2 if bench.quick else 6)
        races = [race_numbers(bench, random_numbers(bench, base, seed), 1) for seed in seeds]
        bench.speedup(f"{len(seeds)} random 15×15 in base {base}, one solution, geometric mean",
                      combine(race[0] for race in races),
                      fastest(*(combine(race[peer] for race in races) for peer in (1, 2))))


def published(bench: Bench) -> None:
    table = bench.corpus_file("fillin/expected.tsv")
    if table:
        cases = [line.split("\t") for line in table.read_text().splitlines()]
        paths = [table.parent / name for name, count in [*cases, ["transport-grid.txt", "1"]]
                 if count == "1" and not name.startswith("numbers")]
    else:
        paths = [bench.write("dense.txt", bench.ask("generate", "fillin", "--seed", 1))]
    commands = [solving(bench, path, Fillin.parse(path.read_text()), "unique") for path in paths]
    empty, *timings = bench.race(bench.empty_program(), *commands, wall=True, sample_seconds=0.2)
    slowest, path = max(zip(timings, paths), key=lambda pair: pair[0].seconds if pair[0] else 0)
    bench.overhead(f"The slowest of {len(paths)} word fill-ins (`{path.stem}`), proved unique, "
                   "wall time", slowest, empty, at_most=3)


def race_layouts(bench: Bench, words: list[str]) -> list[Timing | None]:
    path = bench.write("words.txt", "\n".join(words))
    node, package = bench.peer("node"), bench.peers.get("layout")
    if not package:
        bench.missing.add("layout")

    def check(output: str) -> None:
        status, solution = bench.ask("solve", "--format", "line", text=output).split()
        require(status == "unique", "the puzzle is not unique")
        Fillin(Fillin.parse(output).rows, words).verify(solution.split("/"))

    ours = Command("cruxel", [bench.program, "generate", "fillin", "--words", path, "--seed", 1,
                              "--threads", 1], check)
    theirs = Command("crossword-layout-generator", [node, HERE / "peers/layout_generator.js",
                                                    package, path]) if node and package else None
    return bench.race(ours, theirs, rounds=3, sample_seconds=0.2)


def crossings_a_word(grids: list[list[str]]) -> float:
    return statistics.mean(crossings_of(rows) / len(entries_of(rows)) for rows in grids)


def generating(bench: Bench) -> None:
    common = [line.split()[0] for line in bench.ask("words", "????*", "--min-score", 60, "--all",
                                                    "--format", "line").splitlines()]
    common = [word for word in common if len(word) <= 10]
    races = [race_layouts(bench, bench.random(f"layout {seed}").sample(common, 40))
             for seed in range(2 if bench.quick else 8)]
    ours, theirs = ([race[index] for race in races] for index in (0, 1))
    work = f"Generating from 40 words, {len(races)} lists"
    bench.speedup(work, combine(ours), combine(theirs), at_least=1)
    our_rate = crossings_a_word([Fillin.parse(each.output).rows for each in ours if each])
    grids = [each.output.strip().split("/") for each in theirs if each]
    their_rate = crossings_a_word(grids) if grids else None
    bench.row(f"{work}: crossings a placed word", figure(our_rate),
              f"crossword-layout-generator {figure(their_rate)}" if their_rate else "not measured",
              target="more", met=our_rate > their_rate if their_rate else None)

    dense = Command("cruxel", [bench.program, "generate", "fillin", "--size", "21", "--seed", 1,
                               "--threads", 1])
    bench.memory("Peak memory, generating those and a dense 21×21",
                 combine([*ours, bench.time(dense)]), under_mb=32)


def run(bench: Bench) -> None:
    numbers(bench)
    published(bench)
    generating(bench)
