"""Themed and themeless 15x15 grids, against the time that Qxw takes just to fill a 15x15."""

import statistics

import fillers
from fillers import WordList
from harness import Bench, Command, combine, require
from word_grids import entries_of

THEMES = [
    ["BREAKTHEICE", "SPILLTHEBEANS", "CUTTHEMUSTARD", "BITETHEDUST"],
    ["PUZZLEMAKER", "APPLETURNOVER", "CHERRYCOBBLER", "BLACKSQUARE"],
    ["FRENCHTOAST", "ENGLISHMUFFIN", "BELGIANWAFFLE", "GREEKYOGURT"],
    ["SNOWLEOPARD", "THUNDERSTRUCK", "LIGHTNINGBUGS", "RAINFORESTS"],
    ["SOLARSYSTEM", "QUICKQUESTION", "STARTINGPOINT", "JUMPINGJACK"],
]
Grids = dict[tuple[str, int], list[str]]


def generating(bench: Bench, themes: list[str], seed: int, words: WordList,
               grids: Grids) -> Command:
    """With no themes, it asks for at most 72 words. The grid's rows are left in `grids`."""
    def check(output: str) -> None:
        rows = grids[" ".join(themes), seed] = output.strip().split("/")
        blocks, entries = [cell == "#" for cell in "".join(rows)], entries_of(rows)
        require(len(blocks) == 225 and blocks == blocks[::-1], "not a symmetric 15x15")
        require(sum(map(len, entries)) == 2 * blocks.count(False), "a letter is unchecked")
        require(min(map(len, entries)) >= 3
                and len(set(entries)) == len(entries) <= (78 if themes else 72),
                "the grid breaks the American rules")
        require(set(themes) <= set(entries) and set(entries) - set(themes) <= set(words.scores),
                "a theme is missing, or an entry is not in the list")

    options = [f"--theme={theme}" for theme in themes] or ["--max-words=72"]
    return Command("cruxel", [bench.program, "generate", "crossword", *options, "--seed", seed,
                              "--words", words.path, "--threads", 1, "--format", "line"], check)


def block_counts(grids: Grids) -> list[int]:
    return ["".join(rows).count("#") for rows in grids.values()]


def run(bench: Bench) -> None:
    words = fillers.scored_words(bench)
    seeds = 1 if bench.quick else 4
    themed: Grids = {}
    themeless: Grids = {}
    timings = {
        "A 15×15 from themes of 11, 13, 13 and 11 letters": [
            bench.time(generating(bench, themes, seed + 1, words, themed))
            for themes in THEMES for seed in range(seeds)],
        "A themeless 15×15 of 72 words": [
            bench.time(generating(bench, [], seed + 1, words, themeless))
            for seed in range(3 * seeds)]}
    peer, yardstick = fillers.qxw_yardstick(bench, words)
    for work, times in timings.items():
        bench.speedup(f"{work}, against a fill of {yardstick}, median of {len(times)}",
                      combine(times, statistics.median), peer, at_least=1)
        bench.speedup("The slowest of them", combine(times, max), peer)

    blocks = block_counts(themed)
    median = statistics.median(blocks)
    bench.row("Blocks of the themed grids", f"median {median:g}, at most {max(blocks)}",
              target="median of at most 40", met=median <= 40)
    most = max(block_counts(themeless))
    bench.row("Blocks of the themeless grids", f"at most {most}", target="at most 38",
              met=most <= 38)
    fewest = min(sum(len(entry) >= 9 for entry in entries_of(rows)) for rows in themeless.values())
    bench.row("Their entries of nine letters or more", f"at least {fewest}", target="at least 4",
              met=fewest >= 4)
    bench.memory("Peak memory", combine([time for times in timings.values() for time in times]),
                 under_mb=32)
