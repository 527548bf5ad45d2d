"""How to ask cruxel and each of its peers to fill a crossword, and how to check what they give."""

import re
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import Argument, Bench, Command, Timing, require
from word_grids import entries_of, slots_of

PATIENCE = 10  # seconds for one grid


@dataclass(frozen=True)
class WordList:
    path: Path
    scores: dict[str, int]

    @staticmethod
    def read(path: Path) -> "WordList":
        fields = (f"{line};50".split(";") for line in path.read_text().upper().split())
        return WordList(path, {word: int(score) for word, score, *_ in fields})

    @staticmethod
    def write(bench: Bench, name: str, scores: dict[str, int]) -> "WordList":
        text = "".join(f"{word};{score}\n" for word, score in scores.items())
        return WordList(bench.write(name, text), scores)


def scored_words(bench: Bench) -> WordList:
    """The corpus's large list, or else the built-in one as a file that peers can read."""
    path = bench.corpus_file("crossword/words/nexus50.dict")
    if path:
        return WordList.read(path)
    lines = bench.ask("words", "*", "--all", "--format", "line").splitlines()
    return WordList.write(bench, "builtin.dict",
                          {word: int(score) for word, score in sorted(map(str.split, lines))})


@dataclass(frozen=True)
class Task:
    name: str
    rows: list[str]
    words: WordList
    fillable: bool | None = None  # None if nobody knows

    def given_entries(self) -> set[str]:
        return {entry for entry in entries_of(self.rows) if "." not in entry}

    def mean_score(self, entries: list[str]) -> float:
        """Of the entries that a filler chose."""
        return statistics.mean(map(self.words.scores.__getitem__,
                                   set(entries) - self.given_entries()))

    def verify(self, filler: str, entries: list[str] | None) -> None:
        """`entries` are in the order of slots_of, or None for the claim that there is no fill."""
        who = f"{filler} on {self.name}"
        require(self.fillable in (None, entries is not None), f"{who} gave the wrong verdict")
        if entries is None:
            return
        slots = slots_of(self.rows)
        require(list(map(len, entries)) == list(map(len, slots)), f"{who} gave no whole fill")
        letters = {(r, c): letter for r, row in enumerate(self.rows)
                   for c, letter in enumerate(row) if letter != "."}
        require(all(letters.setdefault(cell, letter) == letter
                    for slot, entry in zip(slots, entries) for cell, letter in zip(slot, entry)),
                f"{who} gave letters that clash")
        require(len(set(entries)) == len(entries), f"{who} repeated a word")
        require(all(entry in self.words.scores for entry in set(entries) - self.given_entries()),
                f"{who} used a word that is not in the list")


def read_entries(task: Task, output: str) -> list[str] | None:
    """The fill in any filler's output: rows on lines or joined by /, or Qxw's list of words."""
    listed = re.findall(r"(?m)^W\d+ (\w+)", output)
    rows = re.findall(rf"(?m)(?:^|[\t/])([A-Z#]{{{len(task.rows[0])}}})(?=/|$)", output.upper())
    return listed or (entries_of(rows) if len(rows) == len(task.rows) else None)


def checker(task: Task, filler: str) -> Callable[[str], None]:
    return lambda output: task.verify(filler, read_entries(task, output))


def grid_file(bench: Bench, task: Task, header: str = "") -> Path:
    ending = "grid" if header else "txt"
    return bench.write(f"{task.name}.{ending}", header + "\n".join([*task.rows, ""]))


def list_for_peers(bench: Bench, task: Task) -> Path:
    """Peers want the given entries to be in the list."""
    missing = task.given_entries() - task.words.scores.keys()
    if not missing:
        return task.words.path
    scores = {**task.words.scores, **dict.fromkeys(missing, 50)}
    return WordList.write(bench, f"{task.name}.dict", scores).path


def cruxel(bench: Bench, task: Task, *options: Argument) -> Command:
    return Command("cruxel", [bench.program, "solve", grid_file(bench, task), "--words",
                              task.words.path, "--threads", 1, "--format", "line", *options],
                   checker(task, "cruxel"), exit_codes=(0, 1), timeout=PATIENCE)


def peer_command(task: Task, name: str, arguments: Sequence[Argument]) -> Command:
    return Command(name, arguments, checker(task, name), exit_codes=(0, 1), timeout=PATIENCE)


def xfill(bench: Bench, task: Task) -> Command | None:
    program = bench.peer("xfill")
    return peer_command(task, "xfill", [
        program, grid_file(bench, task), list_for_peers(bench, task), 0, 1]) if program else None


def ingrid(bench: Bench, task: Task) -> Command | None:
    program = bench.peer("ingrid")
    return peer_command(task, "Ingrid", [
        program, grid_file(bench, task), "--wordlist", list_for_peers(bench, task),
        "--min-score", 0]) if program else None


def orca_arguments(bench: Bench, task: Task) -> list[Argument] | None:
    program = bench.peer("orca")
    grid = grid_file(bench, task, f"{len(task.rows)} {len(task.rows[0])}\n")
    return [program, "fill", grid, list_for_peers(bench, task), "--disallow-shared-substring", 0,
            "--progress-interval", 0] if program else None


def orca(bench: Bench, task: Task) -> Command | None:
    arguments = orca_arguments(bench, task)
    return peer_command(task, "Orca", [*arguments, "-n", 1]) if arguments else None


def qxw(bench: Bench, task: Task) -> Command | None:
    """For a grid with no letters given."""
    in_debian = Path("/usr/games/qxw")
    program = in_debian if in_debian.exists() and "qxw" not in bench.peers else bench.peer("qxw")
    deck = "".join(" ".join(f"r{row}c{column}" for row, column in slot) + "\n"
                   for slot in slots_of(task.rows))
    words = "".join(f"{word} {(score - 50) / 10}\n" for word, score in task.words.scores.items())
    files = [bench.write("qxw.txt", words), bench.write(f"{task.name}.qxd", deck)]
    return peer_command(task, "Qxw", [program, "-b", "-d", *files]) if program else None


def qxw_yardstick(bench: Bench, words: WordList) -> tuple[Timing | None, str]:
    """Qxw's time to fill a 15x15, against which generators are measured, and that grid's name."""
    grid = bench.corpus_file("crossword/grids/ht-15-01.txt")
    rows = grid.read_text().split() if grid else re.sub("[A-Z]", ".", bench.ask(
        "generate", "crossword", "--seed", 1, "--format", "line")).strip().split("/")
    peer, = bench.race(qxw(bench, Task("qxw", rows, words, True)), rounds=3)
    return peer, "`ht-15-01`" if grid else "a 15×15"
