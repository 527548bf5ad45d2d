"""Word grids as lists of rows with # for a block, read without cruxel's help."""

import re
from collections import Counter
from dataclasses import dataclass

from harness import require

Cell = tuple[int, int]


def slots_of(rows: list[str]) -> list[list[Cell]]:
    across = [[(r, c) for c in range(len(row))] for r, row in enumerate(rows)]
    return [list(line[run.start():run.end()]) for line in [*across, *zip(*across)]
            for run in re.finditer("[^#]{2,}", "".join(rows[r][c] for r, c in line))]


def entries_of(rows: list[str]) -> list[str]:
    return ["".join(rows[r][c] for r, c in slot) for slot in slots_of(rows)]


def crossings_of(rows: list[str]) -> int:
    return sum(count > 1 for count in Counter(sum(slots_of(rows), [])).values())


@dataclass(frozen=True)
class Fillin:
    rows: list[str]
    words: list[str]

    @staticmethod
    def parse(text: str) -> "Fillin":
        rows, words = re.sub(r"(?m)^\w+:.*\n", "", text).upper().split("\n\n")[:2]
        return Fillin(rows.split(), words.split())

    def text(self) -> str:
        return "kind: fillin\n" + "\n".join([*self.rows, "", *self.words, ""])

    def verify(self, solution: list[str]) -> None:
        require(re.fullmatch("/".join(self.rows).replace(".", "[^#/]"), "/".join(solution)),
                "the solution does not fit the grid")
        require(Counter(entries_of(solution)) == Counter(self.words), "not the listed words")
