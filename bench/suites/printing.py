"""Books: their time should be linear in their length, and their memory small."""

import re
from pathlib import Path

from harness import HERE, Argument, Bench, Command, require

EXAMPLE = HERE.parent / "examples/book/book.txt"


def count_pages(pdf: Path) -> int:
    return len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))


def book(bench: Bench, puzzles: list[str]) -> Command:
    source = bench.write(f"book-{len(puzzles)}.txt", "\n===\n".join(puzzles))
    pdf = source.with_suffix(".pdf")

    def check(_: str) -> None:
        pages = count_pages(pdf)
        require(pages > len(puzzles), f"{len(puzzles)} puzzles and answers took {pages} pages")

    return Command(f"{len(puzzles)} puzzles", [bench.program, "print", source, "-o", pdf], check)


def example(bench: Bench, times: int) -> tuple[Command, Path]:
    """The example book with each of its sections that many times, and so with other puzzles."""
    front, mark, sections = EXAMPLE.read_text().partition("\nsection:")
    recipes = re.sub(r"\nfile:.*", "", mark + sections)
    text = front + mark + sections + recipes * (times - 1)
    text = re.sub(r"(\nfile: |\nwords: |--words )", rf"\1{EXAMPLE.parent}/", text)
    source = bench.write(f"example-{times}.txt", text)
    pdf = source.with_suffix(".pdf")

    def check(_: str) -> None:
        require(count_pages(pdf) > 100 * times, f"the book has only {count_pages(pdf)} pages")

    arguments: list[Argument] = [bench.program, "print", source, "--threads", 1, "-o", pdf]
    return Command("the example book" + f" × {times}" * (times > 1), arguments, check), pdf


def run_example(bench: Bench) -> None:
    (short, short_pdf), (long, long_pdf) = example(bench, 1), example(bench, 3)
    once, thrice = bench.race(short, long, rounds=1)
    pages, more = count_pages(short_pdf), count_pages(long_pdf)
    bench.overhead(f"Making the example book at {more} pages in place of {pages}", thrice, once,
                   at_most=round(1.25 * more / pages, 1))
    bench.memory(f"Its peak memory at {pages} pages", once, under_mb=200)
    bench.memory(f"Its peak memory at {more} pages", thrice, under_mb=200)


def run(bench: Bench) -> None:
    run_example(bench)
    count = 200 if bench.quick else 1000
    others = [(HERE.parent / f"examples/{name}.txt").read_text()
              for name in ("mini", "fillin", "alphametic")]
    sudoku = bench.ask("generate", "sudoku", "-n", count // 4, "--seed", 1, "--format", "line")
    puzzles = [puzzle for line in sudoku.split() for puzzle in (line, *others)]
    whole, tenth = bench.race(book(bench, puzzles), book(bench, puzzles[:count // 10]))
    bench.overhead(f"A book of {count} puzzles of all kinds", whole, tenth, at_most=11)
    bench.memory("Its peak memory", whole, under_mb=200)
