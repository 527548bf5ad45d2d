"""Each job at its usual size and at ten times that: neither time nor memory should grow faster."""

import string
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
    ("addends in a sum", addends, 9_000),
    ("puzzles in a book", book, 200),
]


def run(bench: Bench) -> None:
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
