"""How close `rate` comes to published Sudoku Explainer ratings, and how long it takes."""

import json

from harness import Bench, Command, duration, require

SINGLES_IN_BOXES = 12  # tenths; such puzzles would flatter any rater


def tenths(rating: str) -> int:
    return round(float(rating) * 10)


def rate(bench: Bench, work: str, puzzles: list[str]) -> list[int]:
    def check(output: str) -> None:
        lines = output.splitlines()
        require(len(lines) == len(puzzles) and all(line[0].isdigit() for line in lines),
                f"{work}: not every puzzle was rated")

    path = bench.write("puzzles.txt", "\n".join(puzzles) + "\n")
    arguments = ["rate", str(path), "--format", "line", "--threads", "1"]
    timing, = bench.race(Command("cruxel", [bench.program, *arguments], check), rounds=3)
    assert timing
    require(not timing.timed_out, f"{work}: timed out")
    bench.row(f"Rate {len(puzzles):,} {work}", duration(timing))
    return [tenths(line.split("\t")[0]) for line in timing.output.splitlines()]


def agreement(bench: Bench, work: str, pairs: list[tuple[int, int]], percent: int) -> None:
    close = sum(abs(ours - published) <= 2 for ours, published in pairs)
    equal = sum(ours == published for ours, published in pairs)
    bench.row(work, f"{close:,} of {len(pairs):,}", "Sudoku Explainer",
              f"{close / len(pairs):.1%} within 0.2, {equal / len(pairs):.1%} equal",
              f"{percent}% within 0.2", 100 * close >= percent * len(pairs))


def run(bench: Bench) -> None:
    rated = bench.corpus_file("sudoku/rated.tsv")
    if rated:
        rows = [line.split("\t") for line in rated.read_text().splitlines()[1:]]
        rows = [row for row in rows if tenths(row[1]) > SINGLES_IN_BOXES]
        ours = rate(bench, "puzzles of `rated.tsv`", [row[0] for row in rows])
        pairs = [(rating, tenths(row[1])) for rating, row in zip(ours, rows)]
        agreement(bench, "Published ratings from 1.5 to 4.2",
                  [pair for pair in pairs if pair[1] <= 42], 90)
        agreement(bench, "All published ratings above 1.2", pairs, 80)
    else:
        bench.row("Agreement with published ratings", "not measured: it needs the corpus")

    count = 200 if bench.quick else 5000
    minimal = bench.ask("generate", "sudoku", "-n", count, "--seed", 1, "--format", "line")
    rate(bench, "random minimal puzzles", minimal.split())

    hardest = bench.corpus_file("sudoku/hardest1106.txt")
    if hardest:
        puzzles = [line for line in hardest.read_text().splitlines() if line and line[0] != "#"]
        rate(bench, "puzzles of `hardest1106`", puzzles[:3 if bench.quick else 50])

    if killers := bench.corpus_file("sudoku/setters/hard-killers.jsonl"):
        texts = [record["text"] for record in map(json.loads, killers.read_text().splitlines())
                 if record["name"].startswith("tarek")]
        rate(bench, "of Tarek's killers", texts[:3] if bench.quick else texts)
