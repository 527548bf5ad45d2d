"""A themed 15x15 from four entries, against the time that Qxw takes just to fill a 15x15."""

import statistics

import fillers
from fillers import WordList
from harness import Bench, Command, combine, require
from word_grids import entries_of

THEMES = [
    ["PUZZLEMAKER", "SOLVEDATLAST", "CROSSEDWIRES", "BLACKSQUARE"],
    ["MILKYWAY", "HALFMOON", "SHOOTINGSTAR", "SOLARECLIPSE"],
    ["APPLETURNOVER", "CHERRYCOBBLER", "LEMONTART", "PEACHPIES"],
    ["ONCEINABLUEMOON", "PAINTTHETOWNRED", "GREENTHUMB", "GOLDENRULE"],
]


def generating(bench: Bench, themes: list[str], seed: int, words: WordList) -> Command:
    def check(output: str) -> None:
        rows = output.strip().split("/")
        blocks, entries = [cell == "#" for cell in "".join(rows)], entries_of(rows)
        require(len(blocks) == 225 and blocks == blocks[::-1], "not a symmetric 15x15")
        require(sum(map(len, entries)) == 2 * blocks.count(False), "a letter is unchecked")
        require(min(map(len, entries)) >= 3 and len(set(entries)) == len(entries) <= 78,
                "the grid breaks the American rules")
        require(set(themes) <= set(entries) and set(entries) - set(themes) <= set(words.scores),
                "a theme is missing, or an entry is not in the list")

    options = [option for theme in themes for option in ("--theme", theme)]
    return Command("cruxel", [bench.program, "generate", "crossword", *options, "--seed", seed,
                              "--words", words.path, "--threads", 1, "--format", "line"], check)


def run(bench: Bench) -> None:
    words = fillers.scored_words(bench)
    timings = [bench.time(generating(bench, themes, seed, words))
               for themes in THEMES for seed in range(1, 2 if bench.quick else 6)]
    peer, yardstick = fillers.qxw_yardstick(bench, words)
    work = f"A themed 15×15 from four entries, against a fill of {yardstick}"
    bench.speedup(f"{work}, median of {len(timings)}", combine(timings, statistics.median), peer,
                  at_least=1)
    bench.speedup("The slowest of them", combine(timings, max), peer)
    bench.memory("Peak memory", combine(timings), under_mb=32)
