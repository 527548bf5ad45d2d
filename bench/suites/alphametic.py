"""Alphametics: counting sums, products and sums in large bases, and making puzzles from a list.

Gecode runs the model in peers/alphametic_gecode.cpp. `--peer collins=PATH` names a program that
calls Truman Collins's solver in two ways:

    PATH count < sums                  writes a count for each line
    PATH generate LEAST MOST < words   writes a line for each unique sum of distinct words
"""

import csv
import dataclasses
import string
from collections.abc import Callable
from pathlib import Path

from harness import HERE, Bench, Command, Timing, combine, require

GECODE_LIBRARIES = ("-lgecodeint", "-lgecodesearch", "-lgecodekernel", "-lgecodesupport")
GECODE_SECONDS = 4  # on one sum in a large base


@dataclasses.dataclass(frozen=True)
class Case:
    puzzle: str
    base: int = 10
    solutions: str = ""  # where they are not known, cruxel's count is what the peers must match


def read_cases(bench: Bench, name: str) -> list[Case]:
    path = bench.corpus_file(f"alphametic/{name}.tsv")
    if not path:
        return []
    with path.open(encoding="utf-8") as file:
        return [Case(row["puzzle"], int(row["base"]), row["solutions"])
                for row in csv.DictReader(file, delimiter="\t")]


def planted(bench: Bench, count: int, base: int, lengths: list[int], sign: str) -> list[Case]:
    """True sums or products of random numbers, with their digits turned into letters."""
    random = bench.random(f"alphametics {base} {lengths} {sign}")
    puzzles = []
    for _ in range(count):
        letters = random.sample(string.ascii_uppercase, base)
        numbers = [random.randrange(base ** (length - 1), base**length) for length in lengths]
        numbers.append(sum(numbers) if sign == "+" else numbers[0] * numbers[1])
        words = []
        for number in numbers:
            words.append("")
            while number:
                number, digit = divmod(number, base)
                words[-1] = letters[digit] + words[-1]
        puzzles.append(f"{sign.join(words[:-1])}={words[-1]}")
    counts = bench.ask("count", "--base", base, "--format", "line", text="\n".join(puzzles))
    return [Case(puzzle, base, found) for puzzle, found in zip(puzzles, counts.split())]


def expecting(cases: list[Case]) -> Callable[[str], None]:
    def check(output: str) -> None:
        require(output.split() == [case.solutions for case in cases], "a count is wrong")

    return check


def counters(bench: Bench, name: str, cases: list[Case],
             gecode: Path | None) -> tuple[Command, Command | None]:
    path = bench.write(f"{name}.txt", "".join(f"{case.puzzle}\n" for case in cases))
    base, check = cases[0].base, expecting(cases)
    ours = Command("cruxel", [bench.program, "count", path, "--base", base, "--threads", 1,
                              "--format", "line"], check)
    return ours, Command("Gecode", [gecode, base], check, stdin=path) if gecode else None


def count_sums(bench: Bench, gecode: Path | None, collins: Path | None) -> Timing | None:
    cases = read_cases(bench, "batch") or [
        case for lengths in ([5, 5], [6, 5], [6, 5, 4], [6, 6, 4, 3])
        for case in planted(bench, 500, 10, lengths, "+")]
    ours, theirs = counters(bench, "batch", cases, gecode)
    by_collins = Command("Collins", [collins, "count"], expecting(cases),
                         stdin=bench.folder / "batch.txt") if collins else None
    cruxel, *peers = bench.race(ours, theirs, by_collins)
    for peer, target in zip(peers, (90, 35)):
        bench.speedup(f"Counting {len(cases):,} sums", cruxel, peer, target)
    return cruxel


def generate_sums(bench: Bench, collins: Path | None) -> Timing | None:
    words = bench.corpus_file("alphametic/words/colors.txt")
    if not words:
        listed = bench.ask("words", "*", "--limit", 3000, "--format", "line").split()[::2]
        longer = [word for word in listed if len(word) >= 5]
        words = bench.write("words.txt", "\n".join(bench.random("words").sample(longer, 80)))
    most = 3 if bench.quick else 6
    arguments = ["generate", "alphametic", "--words", str(words), "--addends", f"2-{most}",
                 "--all", "--format", "line", "--threads", "1"]

    def sums_in(output: str) -> list[list[str]]:
        return sorted([*sorted(addends.split("+")), total] for addends, _, total in
                      (line.partition("=") for line in output.replace(" ", "").split()))

    made = bench.ask(*arguments)
    require(set(bench.ask("count", "--format", "line", text=made).split()) == {"1"}, "not unique")

    def check(output: str) -> None:
        require(sums_in(output) == sums_in(made), "the puzzles differ")

    cruxel, peer = bench.race(
        Command("cruxel", [bench.program, *arguments], check),
        Command("Collins", [collins, "generate", 2, most], check, stdin=words) if collins else None,
        rounds=3)
    bench.speedup(f"Making all {len(made.split())} sums of 2 to {most} addends", cruxel, peer, 40)
    return cruxel


def count_in_large_bases(bench: Bench, gecode: Path | None) -> Timing | None:
    cases = read_cases(bench, "bases") or [
        case for base, length in ((16, 13), (20, 16), (26, 21)) for addends in (2, 4)
        for case in planted(bench, 3, base, [length] * addends, "+")]
    results = []
    for case in cases[::4] if bench.quick else cases:
        ours, theirs = counters(bench, "one", [case], gecode)
        cruxel, = bench.race(ours, rounds=3, sample_seconds=0.03)
        # Where Gecode is slow, one run shows that well enough.
        peer = bench.time(dataclasses.replace(theirs, timeout=GECODE_SECONDS)) if theirs else None
        assert cruxel
        results.append((case, cruxel, peer))
    _, cruxel, peer = min(results, key=lambda row: row[2].seconds / row[1].seconds if row[2] else 0)
    bench.speedup(f"Bases 15 to 26: the worst ratio of {len(results)} sums", cruxel, peer, 1)
    chosen = [row for row in results if row[0].base == 16 and row[0].puzzle.count("+") == 3]
    bench.speedup("Base 16 with four addends, geometric mean", combine(row[1] for row in chosen),
                  combine(row[2] for row in chosen), 100)
    return combine((row[1] for row in results), sum)


def fitting_gecode(bench: Bench, cases: list[Case], gecode: Path) -> tuple[list[Case], Timing]:
    """Gecode is run once, and refuses at no cost what does not fit its integers."""
    path = bench.write("every.txt", "".join(f"{case.puzzle}\n" for case in cases))
    timing = bench.time(Command("Gecode", [gecode], stdin=path, timeout=600))
    kept = [(case, count) for case, count in zip(cases, timing.output.split()) if count != "skip"]
    require(all(case.solutions == count for case, count in kept), "a count of Gecode's is wrong")
    return [case for case, _ in kept], timing


def count_general(bench: Bench, gecode: Path | None) -> Timing | None:
    cases = read_cases(bench, "general") or planted(bench, 300, 10, [4, 4], "*")
    cases, peer = cases[::20] if bench.quick else cases, None
    if gecode:
        cases, peer = fitting_gecode(bench, cases, gecode)
    cruxel, = bench.race(counters(bench, "general", cases, None)[0], rounds=3)
    bench.speedup(f"Counting {len(cases):,} products and systems", cruxel, peer, 10)
    return cruxel


def run(bench: Bench) -> None:
    gecode = bench.compile_peer("gecode", HERE / "peers/alphametic_gecode.cpp", *GECODE_LIBRARIES)
    collins = bench.peer("collins")
    timings = [count_sums(bench, gecode, collins), generate_sums(bench, collins),
               count_in_large_bases(bench, gecode), count_general(bench, gecode)]
    bench.memory("The most memory in any of these", combine(timings), 32)
