"""The nodes that each --order needs for a first solution. docs/fillins.md discusses them."""

import re
import statistics
import subprocess

from harness import Bench, require
from word_grids import Fillin

ORDERS = ["given", "fewest", "crossings", "adjacent", "auto"]
SECONDS = 1
UNFINISHED = 10**9


def nodes(bench: Bench, puzzle: Fillin, order: str) -> int:
    done = subprocess.run([bench.program, "solve", "--order", order, "--limit", "1", "--stats",
                           "--threads", "1", "--timeout", str(SECONDS), "--format", "line"],
                          input=puzzle.text(), capture_output=True, text=True, check=False)
    if done.stdout.startswith("timeout"):
        return UNFINISHED
    require(done.stdout.startswith("solved"), f"--order {order} gave {done.stdout}")
    puzzle.verify(done.stdout.split()[1].split("/"))
    return int(re.findall(r"nodes: (\d+)", done.stderr)[0])


def compare(bench: Bench, work: str, puzzles: list[Fillin]) -> None:
    cells = []
    for order in ORDERS:
        counts = [nodes(bench, puzzle, order) for puzzle in puzzles]
        median, unfinished = statistics.median_low(counts), counts.count(UNFINISHED)
        cells.append(f"{order} {'unfinished' if median == UNFINISHED else f'{median:,}'}"
                     + (f" ({unfinished} unfinished)" if unfinished and len(counts) > 1 else ""))
    bench.row(f"{work}, median nodes", cells[-1], ", ".join(cells[:-1]))


def generated(bench: Bench, *options: str | int) -> list[Fillin]:
    """With their given letters taken out."""
    text = bench.ask("generate", "fillin", "-n", 3 if bench.quick else 11, "--seed", 1, *options)
    return [Fillin([re.sub("[^#]", ".", row) for row in puzzle.rows], puzzle.words)
            for puzzle in map(Fillin.parse, text.split("===\n"))]


def run(bench: Bench) -> None:
    table = bench.corpus_file("fillin/expected.tsv")
    if table:
        cases = [line.split("\t") for line in table.read_text().splitlines()[1:]]
        puzzles = {name[:-4]: Fillin.parse((table.parent / name).read_text())
                   for name, count in cases if count != "0"}
        words = [puzzles[name] for name in puzzles if not name.startswith("numbers")]
        compare(bench, f"{len(words)} published word fill-ins", words)
        for name in ["numbers-decimal", "numbers-base4", "numbers-base3", "numbers-binary"]:
            compare(bench, f"`{name}`", [puzzles[name]])
    compare(bench, "Generated 15×15, words", generated(bench))
    for size, base in [(15, 4), (15, 3), (9, 2), (15, 2)]:
        compare(bench, f"Generated {size}×{size}, base {base}",
                generated(bench, "--numbers", "--size", size, "--base", base))
