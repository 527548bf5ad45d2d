"""A book of a thousand puzzles: its time should be linear in its length, and its memory small."""

import re

from harness import HERE, Bench, Command, require


def book(bench: Bench, puzzles: list[str]) -> Command:
    source = bench.write(f"book-{len(puzzles)}.txt", "\n===\n".join(puzzles))
    pdf = source.with_suffix(".pdf")

    def check(_: str) -> None:
        pages = len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))
        require(pages > len(puzzles), f"{len(puzzles)} puzzles and answers took {pages} pages")

    return Command(f"{len(puzzles)} puzzles", [bench.program, "print", source, "-o", pdf], check)


def run(bench: Bench) -> None:
    count = 200 if bench.quick else 1000
    others = [(HERE.parent / f"examples/{name}.txt").read_text()
              for name in ("mini", "fillin", "alphametic")]
    sudoku = bench.ask("generate", "sudoku", "-n", count // 4, "--seed", 1, "--format", "line")
    puzzles = [puzzle for line in sudoku.split() for puzzle in (line, *others)]
    whole, tenth = bench.race(book(bench, puzzles), book(bench, puzzles[:count // 10]))
    bench.overhead(f"A book of {count} puzzles of all kinds", whole, tenth, at_most=11)
    bench.memory("Its peak memory", whole, under_mb=200)
