"""A themed 15x15 from four entries, against the time that Qxw takes just to fill a 15x15."""

import statistics
from pathlib import Path

from harness import Bench, Command, Timing, combine, require
from word_grids import entries_of, slots_of

THEMES = [
    ["PUZZLEMAKER", "SOLVEDATLAST", "CROSSEDWIRES", "BLACKSQUARE"],
    ["MILKYWAY", "HALFMOON", "SHOOTINGSTAR", "SOLARECLIPSE"],
    ["APPLETURNOVER", "CHERRYCOBBLER", "LEMONTART", "PEACHPIES"],
    ["ONCEINABLUEMOON", "PAINTTHETOWNRED", "GREENTHUMB", "GOLDENRULE"],
]


def generating(bench: Bench, themes: list[str], seed: int, path: Path, words: set[str]) -> Command:
    def check(output: str) -> None:
        rows = output.strip().split("/")
        blocks, entries = [cell == "#" for cell in "".join(rows)], entries_of(rows)
        require(len(blocks) == 225 and blocks == blocks[::-1], "not a symmetric 15x15")
        require(sum(map(len, entries)) == 2 * blocks.count(False), "a letter is unchecked")
        require(min(map(len, entries)) >= 3 and len(set(entries)) == len(entries) <= 78,
                "the grid breaks the American rules")
        require(set(themes) <= set(entries) and set(entries) - set(themes) <= words,
                "a theme is missing, or an entry is not in the list")

    options = [option for theme in themes for option in ("--theme", theme)]
    return Command("cruxel", [bench.program, "generate", "crossword", *options, "--words", path,
                              "--seed", seed, "--threads", 1, "--format", "line"], check)


def qxw_fill(bench: Bench, rows: list[str], words: list[str]) -> Timing | None:
    program = bench.peer("qxw")
    if not program and Path("/usr/games/qxw").exists():
        bench.missing.discard("qxw")
        program = Path("/usr/games/qxw")
    if not program:
        return None
    deck = "".join(" ".join(f"r{row}c{column}" for row, column in slot) + "\n"
                   for slot in slots_of(rows))

    def check(output: str) -> None:
        found = [line.split()[1] for line in output.splitlines() if line.startswith("W")]
        require(len(found) == len(slots_of(rows)) and set(found) <= set(words), "Qxw failed")

    return bench.race(Command("Qxw", [
        program, "-b", "-d", bench.write("qxw.txt", "\n".join(words)),
        bench.write("grid.qxd", deck)], check), rounds=3)[0]


def run(bench: Bench) -> None:
    path = bench.corpus_file("crossword/words/nexus50.dict") or bench.write(
        "builtin.dict", bench.ask("words", "*", "--all", "--format", "line").replace("\t", ";"))
    words = [line.split(";")[0].upper() for line in path.read_text().splitlines()]
    grid = bench.corpus_file("crossword/grids/ht-15-01.txt")
    rows = grid.read_text().split() if grid else bench.ask(
        "generate", "crossword", "--seed", 1, "--format", "line").strip().split("/")

    timings = [bench.time(generating(bench, themes, seed, path, set(words)))
               for themes in THEMES for seed in range(1, 2 if bench.quick else 6)]
    peer = qxw_fill(bench, rows, words)
    work = f"A themed 15×15 from four entries, against a fill of {'`ht-15-01`' if grid else 'one'}"
    bench.speedup(f"{work}, median of {len(timings)}", combine(timings, statistics.median), peer,
                  at_least=1)
    bench.speedup("The slowest of them", combine(timings, max), peer)
    bench.memory("Peak memory", combine(timings), under_mb=32)
