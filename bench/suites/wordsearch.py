"""Word searches of 30 words, against npm's @blex41/word-search: --peer word-search=FOLDER."""

import math
from pathlib import Path

from harness import Bench, Command, Timing, combine, require

DRIVER = Path(__file__).resolve().parents[1] / "peers/word_search.js"


def occurrences(rows: list[str], words: list[str]) -> list[int]:
    side, text = len(rows), "#".join(rows)
    lines = " ".join(text[start::step] for step in (1, side, side + 1, side + 2)
                     for start in range(step))
    return [lines.count(word) + lines.count(word[::-1]) for word in words]


def choose_words(bench: Bench, common: list[str], number: int) -> list[str]:
    """None spells another or is a palindrome, so each has a place of its own."""
    chance = bench.random(f"word search {number}")
    while True:
        words = chance.sample(common, 30)
        both_ways = " ".join(words) + " " + " ".join(words)[::-1]
        if all(both_ways.count(word) == 1 for word in words):
            return words


def run(bench: Bench) -> None:
    listed = bench.ask("words", "????*", "--min-score", 80, "--all", "--format", "line")
    common = [word for word in listed.split()[::2] if len(word) <= 10]
    node, package = bench.peer("node"), bench.peers.get("word-search")
    if not package:
        bench.missing.add("word-search")

    races: dict[int, list[list[Timing | None]]] = {1: [], 100: []}
    sides, complete = [], []
    for number in range(1 if bench.quick else 4):
        words = choose_words(bench, common, number)
        path = bench.write("words.txt", "\n".join(words))
        side = math.ceil(math.sqrt(len("".join(words)) / 0.75))
        sides.append(side)

        def check(output: str, words: list[str] = words) -> None:
            for line in output.splitlines():
                require(occurrences(line.split()[1].split("/"), words) == [1] * len(words),
                        "a word does not occur just once")

        for count, timings in races.items():
            ours = Command("cruxel", [bench.program, "generate", "wordsearch", "--words", path,
                                      "--size", side, "--level", "expert", "-n", count, "--seed", 1,
                                      "--threads", 1, "--format", "line"], check)
            theirs = Command("@blex41/word-search", [node, DRIVER, package, path, side, count]
                             ) if node and package else None
            timings.append(bench.race(ours, theirs, rounds=3, sample_seconds=0.1))
        peer = races[100][-1][1]
        complete += [all(occurrences(grid.split("/"), words))
                     for grid in (peer.output.split() if peer else [])]

    work = f"30 words in the same grid of side {min(sides)} to {max(sides)}, {len(sides)} lists"
    for count, timings in races.items():
        own, other = (combine(each) for each in zip(*timings))
        bench.speedup(f"Generating {count} of {work}", own, other, at_least=1)
    bench.row("Those that hold every word", "100%",
              f"@blex41/word-search {sum(complete) / len(complete):.0%}" if complete else "")
