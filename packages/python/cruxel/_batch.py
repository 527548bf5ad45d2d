"""The results of many puzzles.

The library solves a 9x9 sudoku sooner than Python could parse its JSON. So a unique one is kept as
its row of the line format, in a block of text. Its result is made when it is asked for, and filled
in if more of it is read.
"""

from __future__ import annotations

import bisect
import functools
import itertools
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, overload

from ._request import Request, only_result
from ._results import Result

if TYPE_CHECKING:
    from ._schema import Result as TypedResult

CELLS = 81
UNIQUE = "unique\t"
ROW = len(UNIQUE) + CELLS + 1
BLANK_ROW = "\n".rjust(ROW)
ROWS_A_BLOCK = 1024

_SOLUTIONS = [slice(end - CELLS, end) for end in range(ROW - 1, ROWS_A_BLOCK * ROW, ROW)]
_KIND = {"kind": "sudoku"}
_AT_HAND = ("index", "kind", "solution", "status")


class _Unique(Result):
    """Its dict has `kind` from the start, as `json` writes an empty one without asking it."""

    __slots__ = ("index", "solution", "_line")
    status, kind = "unique", "sudoku"
    index: int
    solution: str
    _line: str | None

    def _fill(self) -> None:
        line = self._line
        if line:
            whole = only_result(Request.of("solve", {}).on(line).answer())
            super().update(whole, index=self.index)
            self._line = None

    def __missing__(self, name: str) -> Any:
        if name in _AT_HAND:
            return getattr(self, name)
        if name not in self:
            raise KeyError(name)
        return self[name]

    def get(self, name: str, default: Any = None) -> Any:
        if name == "puzzle":
            self._fill()
        return self[name] if name in _AT_HAND else super().get(name, default)

    def __reduce__(self) -> tuple[Any, ...]:
        return Result, (dict(self),)


def _filling(method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def fill_first(*arguments: Any, **keywords: Any) -> Any:
        for each in arguments:
            if isinstance(each, _Unique):
                each._fill()
        return method(*arguments, **keywords)
    return fill_first


for _name in ("__contains__ __delitem__ __eq__ __ior__ __iter__ __len__ __ne__ __or__ __reversed__ "
              "__ror__ __setitem__ clear copy items keys pop popitem setdefault update "
              "values").split():
    setattr(_Unique, _name, _filling(getattr(dict, _name)))


def blocks_of(rows: list[str]) -> list[str]:
    return ["".join(rows[at:at + ROWS_A_BLOCK]) for at in range(0, len(rows), ROWS_A_BLOCK)]


def _solutions_in(block: str) -> Any:
    slices = _SOLUTIONS[:len(block) // ROW]
    return operator.itemgetter(*slices)(block) if len(slices) > 1 else [block[_SOLUTIONS[0]]]


class Batch(Sequence["TypedResult"]):
    """One result for each puzzle, in order."""

    __module__ = "cruxel"

    def __init__(self, puzzles: list[Any], blocks: list[str], others: dict[int, Any]) -> None:
        """The blocks have a row for each puzzle. `others` has by index those with a blank one."""
        self._puzzles, self._blocks, self._others = puzzles, blocks, others
        self._starts = [0, *itertools.accumulate(len(block) // ROW for block in blocks)]

    @classmethod
    def of(cls, results: list[Result]) -> Batch:
        count = len(results)
        return cls([None] * count, blocks_of([BLANK_ROW] * count), dict(enumerate(results, 1)))

    def _results(self, start: int, solutions: Iterable[str], lines: Iterable[str]) -> Iterator[Any]:
        blanks = map(_Unique, itertools.repeat(_KIND))
        for index, solution, line, result in zip(itertools.count(start + 1), solutions, lines,
                                                 blanks):
            result.index = index
            result.solution = solution
            result._line = line
            yield result

    def _row_solutions(self) -> Iterator[str]:
        return itertools.chain.from_iterable(map(_solutions_in, self._blocks))

    def _column(self, name: str, column: list[Any]) -> list[Any]:
        for index, result in self._others.items():
            column[index - 1] = result.get(name)
        return column

    def __len__(self) -> int:
        return len(self._puzzles)

    def __iter__(self) -> Iterator[TypedResult]:
        results = self._results(0, self._row_solutions(), self._puzzles)
        return map(self._others.get, itertools.count(1), results) if self._others else results

    @overload
    def __getitem__(self, place: int) -> TypedResult: ...

    @overload
    def __getitem__(self, place: slice) -> list[TypedResult]: ...

    def __getitem__(self, place: int | slice) -> Any:
        at = range(len(self))[place]
        if isinstance(at, range):
            return [self[each] for each in at]
        block = bisect.bisect(self._starts, at) - 1
        solution = self._blocks[block][_SOLUTIONS[at - self._starts[block]]]
        return self._others.get(at + 1, next(self._results(at, [solution], [self._puzzles[at]])))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Batch, list)) and list(self) == list(other)

    def __repr__(self) -> str:
        tally = (f"{count} {status}" for status, count in Counter(self.statuses).items())
        return f"<cruxel.Batch: {', '.join(tally) or 'empty'}>"

    @property
    def statuses(self) -> list[str]:
        """Each puzzle's status, without the cost of making its result."""
        return self._column("status", ["unique"] * len(self))

    @property
    def solutions(self) -> list[str | None]:
        """Each puzzle's solution or None, likewise."""
        return self._column("solution", list(self._row_solutions()))
