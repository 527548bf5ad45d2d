"""Generating a 13x13 codeword, against the time that Qxw takes to fill a 15x15 crossword."""

import json
import re
import statistics

import fillers
from fillers import WordList
from harness import Bench, Command, combine, require
from word_grids import entries_of

LEVELS = ["easy", "medium", "hard", "expert", "extreme"]


def generating(bench: Bench, level: str, seed: int, words: WordList) -> Command:
    def check(output: str) -> None:
        made = json.loads(output)
        rows = made["solution"].split("/")
        numbers = [cell for line in made["puzzle"]["text"].splitlines() if ":" not in line
                   for cell in line.split()]
        key = set(zip(numbers, "".join(rows))) - {("#", "#")}
        require(len(numbers) == 169 and made["level"] == level, "not the size and level asked for")
        require(len(key) == len(dict(key)) == len({letter for _, letter in key}) == 26,
                "the numbers and the 26 letters do not go one to one")
        require(set(entries_of(rows)) <= set(words.scores), "an entry is not in the list")
        line = "codeword: " + "/".join(" ".join(numbers[at:at + 13]) for at in range(0, 169, 13))
        starters = " ".join(re.findall(r"\d+=\w", made["puzzle"]["text"]))
        count = bench.ask("count", f"{line} key: {starters}", "--words", words.path,
                          "--format", "line")
        require(count.strip() == "1", "it is not unique")

    return Command("cruxel", [bench.program, "generate", "codeword", "--level", level, "--seed",
                              seed, "--words", words.path, "--threads", 1, "--format", "json"],
                   check)


def run(bench: Bench) -> None:
    words = fillers.scored_words(bench)
    timings = [bench.time(generating(bench, level, seed, words))
               for rank, level in enumerate(LEVELS)
               for seed in range(4 * rank, 4 * rank + (1 if bench.quick else 4))]
    peer, yardstick = fillers.qxw_yardstick(bench, words)
    bench.speedup(f"A unique 13×13 codeword, against a fill of {yardstick}, median of "
                  f"{len(timings)}", combine(timings, statistics.median), peer, at_least=10)
    bench.speedup("The slowest of them", combine(timings, max), peer)
    bench.memory("Peak memory", combine(timings), under_mb=32)
