"""Each job at its usual size and at ten times that: neither time nor memory should grow faster."""

import re
import statistics
import string
import subprocess
from collections.abc import Callable

from harness import HERE, Bench, Command, duration, figure, require

SLACK = 1.5  # for caches, and for the logarithm of a sort


def count_of(part: str, expected: int) -> Callable[[str], None]:
    return lambda output: require(output.count(part) == expected, f"not {expected} times {part!r}")


def batch(bench: Bench, size: int) -> Command:
    some = bench.ask("generate", "sudoku", "-n", 1000, "--seed", 1, "--format", "line")
    source = bench.write(f"batch-{size}.txt", some * (size // 1000))
    return Command("", [bench.program, "solve", source, "--format", "line", "--threads", 1],
                   count_of("unique", size))


def generated(bench: Bench, size: int) -> Command:
    return Command("", [bench.program, "generate", "sudoku", "-n", size, "--seed", 1,
                        "--format", "line", "--threads", 1], count_of("\n", size))


def word_list(bench: Bench, size: int) -> Command:
    numbers = bench.random("words")
    letters = "".join(numbers.choices(string.ascii_uppercase, k=size + 15))
    words = (f"{letters[at:at + 3 + at % 13]};{at % 100}\n" for at in range(size))
    source = bench.write(f"words-{size}.txt", "".join(words))
    return Command("", [bench.program, "solve", "#.../..../..../...#", "--words", source,
                        "--format", "line", "--threads", 1], count_of("solved", 1))


def grid(bench: Bench, cells: int) -> Command:
    """Blocks on every fifth diagonal, which leaves many entries that want the same words."""
    side = round(cells ** 0.5)
    rows = ("".join("#" if (column - row) % 5 == 0 else "." for column in range(side))
            for row in range(side))
    source = bench.write(f"grid-{cells}.txt", "\n".join(rows))
    return Command("", [bench.program, "solve", source, "--format", "line", "--threads", 1],
                   count_of("solved", 1), timeout=20)


def fillin(bench: Bench, size: int) -> Command:
    """A chain of five-letter words, with the letters given that do not cross."""
    numbers = bench.random("fillin")
    crossed = numbers.choices(string.ascii_uppercase, k=size + 1)
    words, rules = [], []
    for index in range(size):
        slot, following = (f"{'HV'[at % 2]}{at // 2 + 1}" for at in (index, index + 1))
        middle = numbers.choices(string.ascii_uppercase, k=3)
        words.append("".join([crossed[index], *middle, crossed[index + 1]]))
        rules += [f"{slot}({at}),{letter}" for at, letter in enumerate(middle, 2)]
        rules += [f"{slot}(5),{following}(1)"] * (index + 1 < size)
    source = bench.write(f"fillin-{size}.txt", "\n".join([*rules, "", *sorted(words)]))
    return Command("", [bench.program, "solve", source, "--format", "line", "--threads", 1],
                   count_of("=", size), timeout=20)


def generated_fillin(bench: Bench, size: int) -> Command:
    listed = bench.ask("words", "????*", "--min-score", 60, "--all", "--format", "line")
    common = [word for word in listed.split()[::2] if len(word) <= 10]
    source = bench.write(f"list-{size}.txt", "\n".join(bench.random("list").sample(common, size)))
    return Command("", [bench.program, "generate", "fillin", "--words", source, "--seed", 1,
                        "--threads", 1], count_of("kind: fillin", 1), timeout=20)


def addends(bench: Bench, size: int) -> Command:
    numbers = bench.random("addends")
    values = [numbers.randrange(1000, 10**7) for _ in range(size)]
    equation = f"{'+'.join(map(str, values))}={sum(values)}"
    source = bench.write(f"sum-{size}.txt", equation.translate(str.maketrans(string.digits,
                                                                             "ABCDEFGHIJ")))
    return Command("", [bench.program, "solve", source, "--format", "line", "--threads", 1],
                   count_of(equation, 1))


def book(bench: Bench, size: int) -> Command:
    puzzles = [(HERE.parent / f"examples/{name}.txt").read_text()
               for name in ("sudoku", "mini", "fillin", "alphametic")]
    source = bench.write(f"book-{size}.txt", "\n===\n".join(puzzles * (size // 4)))
    return Command("", [bench.program, "print", source, "-o", source.with_suffix(".pdf")])


JOBS: list[tuple[str, Callable[[Bench, int], Command], int]] = [
    ("sudoku solved", batch, 100_000),
    ("sudoku generated", generated, 10_000),
    ("words in a list", word_list, 500_000),
    ("cells in a crossword", grid, 225),
    ("words in a fill-in", fillin, 1_600),
    ("words made into a fill-in", generated_fillin, 100),
    ("addends in a sum", addends, 9_000),
    ("puzzles in a book", book, 200),
]


def time_of_a_node(command: Command) -> float:
    """In microseconds, by cruxel's own clock, which leaves out its start: a median over seeds."""
    times = []
    for seed in range(1, 10):
        stats = subprocess.run([*map(str, command.arguments), "--stats", f"--seed={seed}"],
                               capture_output=True, text=True, check=True).stderr
        milliseconds, nodes = map(float, re.findall(r"(?:time|nodes): ([\d.]+)", stats))
        times.append(1000 * milliseconds / nodes)
    return statistics.median(times)


def run(bench: Bench) -> None:
    small, big = (time_of_a_node(grid(bench, cells)) for cells in (225, 2250))
    bench.row("A node of a crossword of 2,250 cells", f"{figure(big)} µs",
              f"a tenth: {figure(small)} µs", f"{figure(big / small)}× the time",
              f"at most {SLACK:g}×", big <= SLACK * small)
    for things, make, size in JOBS:
        usual, large = bench.race(make(bench, size), make(bench, 10 * size), rounds=3,
                                  sample_seconds=0.3)
        assert usual and large
        require(not large.timed_out, f"{10 * size} {things} ran out of time")
        time, memory = large.seconds / usual.seconds, large.peak_mb / usual.peak_mb
        bench.row(f"{10 * size:,} {things}", f"{duration(large)}, {figure(large.peak_mb)} MB",
                  f"a tenth: {duration(usual)}, {figure(usual.peak_mb)} MB",
                  f"{figure(time)}× the time, {figure(memory)}× the memory",
                  f"at most {10 * SLACK:g}×", max(time, memory) <= 10 * SLACK)
