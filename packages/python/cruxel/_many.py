"""Solves many puzzles, each in the first of three ways that can. All give the same result.

1. Plain 9x9 sudoku share a job, and so the vector lanes. It writes the line format, which tells all
   about a puzzle that is unique.
2. The rest of those that are one line share a call that writes JSON.
3. Any other text has a call of its own, so that it cannot run into its neighbours.
"""

from __future__ import annotations

import contextlib
import ctypes
import itertools
import re
import time
from collections.abc import Sequence
from typing import Any

from . import _background, _library
from ._batch import BLANK_ROW, CELLS, ROW, ROWS_A_BLOCK, UNIQUE, Batch, blocks_of
from ._errors import InputError, warn
from ._library import Handle
from ._request import Request, invalid_result, only_result
from ._results import Record, Result

_PUZZLES_A_JOB = 1 << 16
_SECONDS_BETWEEN_REPORTS = 0.1
_JOB_OPTIONS = {"verb", "kind", "threads", "timeout"}
_LINE_ENDS = " \r\n"
_is_plain_line = re.compile(rf"[0-9.]{{{CELLS}}}[{_LINE_ENDS}]*").fullmatch
_NINE_ROWS = r"(?:[0-9.]{9}(?:\r?\n)?){9}"
_is_plain_grid = re.compile(rf"(?:kind: sudoku\n)?({_NINE_ROWS})[{_LINE_ENDS}]*").fullmatch


def _plain_line(puzzle: Any) -> str | None:
    """The cells of a sudoku that has nothing else, on one line or in nine rows."""
    text = puzzle.decode("latin-1") if isinstance(puzzle, bytes) else puzzle
    grid = isinstance(text, str) and _is_plain_grid(text)
    rows = grid[1].split() if grid else ()
    return "".join(rows) if len(rows) in (1, 9) else None


def _joined_if_plain(puzzles: Sequence[Any]) -> bytes | None:
    """The puzzles, a line each, if all are plain lines. No Python code runs for each."""
    try:
        are_bare = len(puzzles[0]) == CELLS
        lines = puzzles if are_bare else map(str.rstrip, puzzles, itertools.repeat(_LINE_ENDS))
        text = "\n".join([*lines, ""]).encode("ascii")
    except (TypeError, UnicodeEncodeError):
        return None
    ends = b"\n" * len(puzzles)
    is_plain = (len(text) == (CELLS + 1) * len(puzzles) and text[CELLS::CELLS + 1] == ends
                and text.translate(None, b"0123456789.") == ends)
    return text if is_plain else None


def _blocks_in(output: str) -> list[str]:
    """Blanks each row that is not unique. No other status starts with a u."""
    count = len(output) // ROW
    if (count <= ROWS_A_BLOCK and output[::ROW] == "u" * count
            and output[ROW - 1::ROW] == "\n" * count):
        return [output]
    return blocks_of([f"{line}\n" if line.startswith(UNIQUE) else BLANK_ROW
                      for line in output[:-1].split("\n")])


def _line_job(text: bytes, request: Request) -> Handle | None:
    """None if an option needs one of the other ways, if only to be refused."""
    kind = request.members.get("kind", "sudoku")
    if request.options or kind != "sudoku" or not request.members.keys() <= _JOB_OPTIONS:
        return None
    options = Handle(_library.options_new(), _library.options_free)
    settings = {"threads": 1, "format": "line", **request.members}
    del settings["verb"]
    for name, value in settings.items():
        if _library.options_set(options, name.encode(), str(value).encode(), None):
            return None
    job = Handle(_library.job_new(b"solve", options, None), _library.job_free, options, text)
    _library.job_add_text(job, b"input", text, len(text))  # a failure shows when it is run
    return job


class _Solver:
    def __init__(self, request: Request) -> None:
        self.request, self.on_progress = request, request.on_progress
        self.puzzles: list[Any] = []
        self.blocks: list[str] = []
        self.others: dict[int, Result] = {}
        self.done = 0
        self.started = self.reported = time.monotonic()
        request.on_progress = self.report if self.on_progress else None

    def report(self, search: Record | None = None) -> None:
        now = time.monotonic()
        if self.on_progress and (search or now > self.reported + _SECONDS_BETWEEN_REPORTS):
            self.reported = now
            self.on_progress(Record(puzzles=self.done, solutions=search.solutions if search else 0,
                                    share=None, seconds=now - self.started))

    def add(self, puzzles: list[Any]) -> None:
        first = len(self.puzzles) + 1
        blocks = self.solve_plain(puzzles)
        self.puzzles += puzzles
        self.blocks += blocks
        initials = "".join(block[::ROW] for block in blocks)
        blanks = (blank.start() for blank in re.finditer(" ", initials))
        left = {first + at: puzzles[at] for at in blanks}
        self.done = len(self.puzzles) - len(left)
        self.solve_as_json(left)
        for index, puzzle in left.items():
            self.give(index, self.solve_alone(puzzle))

    def give(self, index: int, result: Record | Result) -> None:
        self.others[index] = Result(result, index=index)
        self.puzzles[index - 1] = None
        self.done += 1
        self.report()

    def solve_plain(self, puzzles: list[Any]) -> list[str]:
        """Blocks with a row for each of the puzzles, plain or not."""
        text = _joined_if_plain(puzzles)
        if text:
            return self.run_job(text, len(puzzles))
        lines = list(map(_plain_line, puzzles))
        plain = list(filter(None, lines))
        rows = iter("".join(self.solve_plain(plain) if plain else ()).splitlines(True))
        return blocks_of([next(rows) if line else BLANK_ROW for line in lines])

    def run_job(self, text: bytes, count: int) -> list[str]:
        job = _line_job(text, self.request)
        blocks: list[str] = []

        def keep(data: int, size: int) -> int | None:
            """Wakes the caller's thread only if it has progress to report."""
            some = _blocks_in(ctypes.string_at(data, size).decode())
            blocks.extend(some)
            return sum(block[::ROW].count("u") for block in some) if self.on_progress else None

        def work(channel: _background.Channel) -> int:
            take = _library.Take(lambda _, data, size: channel.send(keep, data, size))
            _library.job_run(job, _library.Sink(write=take), None)
            return 0

        if job:
            with contextlib.closing(_background.run(work, lambda: _library.job_cancel(job))) as run:
                for solved in run:
                    self.done += solved
                    self.report()
        # The rows are too few if the job failed, or read two lines as one puzzle.
        return blocks if sum(map(len, blocks)) == count * ROW else blocks_of([BLANK_ROW] * count)

    def solve_as_json(self, left: dict[int, Any]) -> None:
        """Takes from `left` those that it solves."""
        lines = {index: puzzle.rstrip() for index, puzzle in left.items()
                 if isinstance(puzzle, str) and _is_plain_line(puzzle)}
        if len(lines) < 2:
            return
        reply = self.request.on("\n".join(lines.values())).reply()
        results = () if "truncated" in reply else reply.get("results", ())
        if len(results) == len(lines) and all(result.kind == "sudoku" for result in results):
            warn(notice for notice in reply.get("notices", ()) if "line" not in notice)
            for index, result in zip(lines, results):
                if result.status != "invalid":  # whose line would be that of the joined text
                    del left[index]
                    self.give(index, result)

    def solve_alone(self, puzzle: Any) -> Record | Result:
        try:
            return only_result(self.request.on(puzzle).answer())
        except InputError as error:
            return invalid_result(error)


def solve_all(puzzles: Any, request: Request) -> Batch:
    solver, rest = _Solver(request), iter(puzzles)
    while some := list(itertools.islice(rest, _PUZZLES_A_JOB)):
        solver.add(some)
    return Batch(solver.puzzles, solver.blocks, solver.others)
